import { askForReset, resetPassword } from "@/lib/accounts/reset";
import { endpoint, json } from "../../endpoint";
import { sessionResponse } from "../../session-response";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  POST: async ({ caller, body }) => {
    await askForReset(caller, await body());
    return json({}, 202);
  },
  PUT: async ({ caller, body }) => sessionResponse(await resetPassword(caller, await body())),
});
