import { cancelMatch } from "@/lib/matches/cancel";
import { endpoint } from "../../../endpoint";
import { matchReply } from "../../match-reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  POST: async ({ origin, user, params }) => matchReply(origin, await cancelMatch(await user(), params.id)),
});
