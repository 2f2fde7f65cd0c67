import { createMatch } from "@/lib/matches/create";
import { readInbox } from "@/lib/matches/inbox";
import { endpoint, json } from "../endpoint";
import { matchResponse } from "./match-response";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: async ({ user }) => json(await readInbox(await user())),
  POST: async ({ user, body }) => matchResponse(await createMatch(await user(), await body()), 201),
});
