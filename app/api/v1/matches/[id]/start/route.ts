import { startMatch } from "@/lib/matches/start";
import { endpoint } from "../../../endpoint";
import { matchResponse } from "../../match-response";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  POST: async ({ user, params }) => matchResponse(await startMatch(await user(), params.id)),
});
