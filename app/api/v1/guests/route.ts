import { enterAsGuest } from "@/lib/accounts/guests";
import { endpoint } from "../endpoint";
import { sessionReply } from "../session-reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  POST: async ({ caller, body }) => sessionReply(await enterAsGuest(caller, await body())),
});
