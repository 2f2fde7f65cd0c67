import { createMatch } from "@/lib/matches/create";
import { readInbox } from "@/lib/matches/inbox";
import { endpoint } from "../endpoint";
import { json } from "../reply";
import { matchReply } from "./match-reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  GET: async ({ user }) => json(await readInbox(await user())),
  POST: async ({ origin, user, body }) =>
    matchReply(origin, await createMatch(await user(), await body()), 201),
});
