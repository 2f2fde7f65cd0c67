import { register } from "@/lib/accounts/register";
import { bearerToken } from "../caller";
import { endpoint } from "../endpoint";
import { sessionReply } from "../session-reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  async POST({ request, caller, viewer, body }) {
    // A guest's token makes that guest the account.
    const user = bearerToken(request) ? await viewer() : null;
    return sessionReply(await register({ ...caller, user }, await body()));
  },
});
