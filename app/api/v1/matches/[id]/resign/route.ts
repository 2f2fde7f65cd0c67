import { resignMatch } from "@/lib/matches/resign";
import { endpoint } from "../../../endpoint";
import { matchResponse } from "../../match-response";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  POST: async ({ user, params }) => matchResponse(await resignMatch(await user(), params.id)),
});
