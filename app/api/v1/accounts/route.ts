import { register } from "@/lib/accounts/register";
import { bearerToken } from "../caller";
import { endpoint } from "../endpoint";
import { sessionResponse } from "../session-response";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  async POST({ request, caller, viewer, body }) {
    // A guest's token makes that guest the account.
    const user = bearerToken(request) ? await viewer() : null;
    return sessionResponse(await register({ ...caller, user }, await body()));
  },
});
