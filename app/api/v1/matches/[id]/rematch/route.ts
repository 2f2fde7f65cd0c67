import { rematch } from "@/lib/matches/rematch";
import { endpoint } from "../../../endpoint";
import { matchResponse } from "../../match-response";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  POST: async ({ user, params }) => matchResponse(await rematch(await user(), params.id)),
});
