import { currentUser } from "@/app/_server/session";
import { userOfSession } from "@/lib/accounts/sessions";
import type { User } from "@/lib/accounts/user";
import { Refused } from "@/lib/errors";
import { isFromAnotherOrigin } from "@/lib/server/same-origin";

export function bearerToken({ headers }: Request): string | undefined {
  return /^Bearer +(.*)$/i.exec(headers.get("authorization") ?? "")?.[1];
}

/** A token that is sent must be good: a script should hear that it is not, not be shown the spectator's view. */
export async function userOf(request: Request): Promise<User | null> {
  const token = bearerToken(request);
  if (token !== undefined) {
    const user = await userOfSession(token);
    if (user) return user;
    throw new Refused("signedOut", {
      code: "bad_token",
      message: "That token is unknown, or has been ended.",
    });
  }
  const user = await currentUser();
  if (user && !["GET", "HEAD"].includes(request.method) && isFromAnotherOrigin(request.headers)) {
    const message = "A browser's session cannot be used from another site. Send a token instead.";
    throw new Refused("forbidden", { code: "cross_origin", message });
  }
  return user;
}
