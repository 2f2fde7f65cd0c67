import { cancelMatch } from "@/lib/matches/cancel";
import { endpoint } from "../../../endpoint";
import { matchResponse } from "../../match-response";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  POST: async ({ user, params }) => matchResponse(await cancelMatch(await user(), params.id)),
});
