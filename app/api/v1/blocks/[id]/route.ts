import { unblock } from "@/lib/blocks/manage";
import { endpoint, json } from "../../endpoint";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  DELETE: async ({ user, params }) => json({ blocked: await unblock(await user(), params.id) }),
});
