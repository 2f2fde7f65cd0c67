import { addBot } from "@/lib/bots/seat";
import { endpoint } from "../../../endpoint";
import { matchResponse } from "../../match-response";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint<{ id: string }>({
  POST: async ({ user, params, body }) => matchResponse(await addBot(await user(), params.id, await body())),
});
