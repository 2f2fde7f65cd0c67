import { joinMatch } from "@/lib/matches/join";
import { endpoint } from "../../../endpoint";
import { matchResponse } from "../../match-response";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  POST: async ({ user, params, body }) =>
    matchResponse(await joinMatch(await user(), params.id, await body())),
});
