import { readAttention } from "@/lib/matches/attention";
import { endpoint, json } from "../endpoint";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: async ({ user }) => json(await readAttention(await user())),
});
