import { endSession } from "@/lib/accounts/sessions";
import { signIn } from "@/lib/accounts/sign-in";
import { Refused } from "@/lib/errors";
import { bearerToken } from "../caller";
import { endpoint } from "../endpoint";
import { sessionReply } from "../session-reply";

export const { GET, POST, PUT, PATCH, DELETE } = endpoint({
  POST: async ({ caller, body }) => sessionReply(await signIn(caller, await body())),

  async DELETE({ request }) {
    const token = bearerToken(request);
    if (!token)
      throw new Refused("signedOut", { code: "signed_out", message: "Send the token to be ended." });
    await endSession(token);
    return new Response(null, { status: 204 });
  },
});
