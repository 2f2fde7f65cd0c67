import { enterAsGuest } from "@/lib/accounts/guests";
import { endpoint } from "../endpoint";
import { sessionResponse } from "../session-response";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  POST: async ({ caller, body }) => sessionResponse(await enterAsGuest(caller, await body())),
});
