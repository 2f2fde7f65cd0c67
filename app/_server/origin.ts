import { headers } from "next/headers";
import { settings } from "@/lib/settings";

/** The host that the client asked for. A request's own `url` says localhost whatever it was. */
export function requestedHost(sent: Headers): string {
  return (sent.get("x-forwarded-host") ?? sent.get("host") ?? "").split(",")[0]?.trim() ?? "";
}

/** Where links to this site begin. */
export async function siteOrigin(): Promise<string> {
  const sent = await headers();
  const asked = `${sent.get("x-forwarded-proto")?.startsWith("https") ? "https" : "http"}://${requestedHost(sent)}`;
  return settings().PUBLIC_URL ?? (URL.canParse(asked) ? new URL(asked).origin : "http://localhost");
}
