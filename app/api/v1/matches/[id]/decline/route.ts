import { declineMatch } from "@/lib/matches/decline";
import { endpoint } from "../../../endpoint";
import { matchResponse } from "../../match-response";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  POST: async ({ user, params }) => matchResponse(await declineMatch(await user(), params.id)),
});
