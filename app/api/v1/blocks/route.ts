import { block, listBlocked } from "@/lib/blocks/manage";
import { endpoint, json } from "../endpoint";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: async ({ user }) => json({ blocked: await listBlocked(await user()) }),
  POST: async ({ user, body }) => json({ blocked: await block(await user(), await body()) }),
});
