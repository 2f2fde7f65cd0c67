import { headers } from "next/headers";
import { requestedHost } from "@/lib/server/same-origin";
import { settings } from "@/lib/settings";

/** Where links to this site begin. */
export async function siteOrigin(): Promise<string> {
  const sent = await headers();
  const asked = `${sent.get("x-forwarded-proto")?.startsWith("https") ? "https" : "http"}://${requestedHost(sent)}`;
  return settings().PUBLIC_URL ?? (URL.canParse(asked) ? new URL(asked).origin : "http://localhost");
}
