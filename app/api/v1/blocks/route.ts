import { block, listBlocked } from "@/lib/blocks/manage";
import { endpoint } from "../endpoint";
import { json } from "../reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: async ({ user }) => json({ blocked: await listBlocked(await user()) }),
  POST: async ({ user, body }) => json({ blocked: await block(await user(), await body()) }),
});
