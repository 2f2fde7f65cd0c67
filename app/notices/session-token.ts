import { getToken } from "next-auth/jwt";
import { headers } from "next/headers";

/** The token of this browser's session, which its push subscription is tied to. Empty if it has none. */
export async function sessionToken(): Promise<string> {
  const sealed = {
    req: { headers: { cookie: (await headers()).get("cookie") ?? "" } },
    secret: process.env.AUTH_SECRET,
  };
  return ((await getToken({ ...sealed, secureCookie: true })) ?? (await getToken(sealed)))?.sub ?? "";
}
