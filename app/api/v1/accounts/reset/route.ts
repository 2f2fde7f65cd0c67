import { askForReset, resetPassword } from "@/lib/accounts/reset";
import { endpoint } from "../../endpoint";
import { json } from "../../reply";
import { sessionReply } from "../../session-reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  POST: async ({ caller, body }) => {
    await askForReset(caller, await body());
    return json({}, 202);
  },
  PUT: async ({ caller, body }) => sessionReply(await resetPassword(caller, await body())),
});
