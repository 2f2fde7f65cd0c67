import { changePassword } from "@/lib/accounts/change-password";
import { endpoint } from "../../endpoint";
import { sessionResponse } from "../../session-response";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  POST: async ({ caller, user, body }) =>
    sessionResponse(await changePassword({ ...caller, user: await user() }, await body())),
});
