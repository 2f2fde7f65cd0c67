import { declineMatch } from "@/lib/matches/decline";
import { endpoint } from "../../../endpoint";
import { matchReply } from "../../match-reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  POST: async ({ origin, user, params }) => matchReply(origin, await declineMatch(await user(), params.id)),
});
