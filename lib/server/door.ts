import type { IncomingMessage, ServerResponse } from "node:http";
import { Refused } from "@/lib/errors";
import { settings } from "@/lib/settings";

/** Set here on every request, whatever the client sent. */
export const ADDRESS_HEADER = "x-club-address";

export const MAX_BODY_BYTES = 256 * 1024;

export function bodyTooLarge(): Refused {
  const message = `The request is over the limit of ${MAX_BODY_BYTES / 1024} kB.`;
  return new Refused("tooLarge", { code: "too_large", message });
}

function clientAddress({ headers, socket }: IncomingMessage): string {
  // The last entry is the one that our own proxy added; the client can forge the rest.
  const forwarded =
    settings().TRUST_PROXY &&
    String(headers["x-forwarded-for"] ?? "")
      .split(",")
      .at(-1)
      ?.trim();
  return forwarded || (socket.remoteAddress ?? "unknown");
}

function isReadablePath(url = ""): boolean {
  try {
    return !decodeURIComponent(url.split("?")[0] ?? "").includes("\0");
  } catch {
    return false;
  }
}

function refusalOf(request: IncomingMessage): Refused | null {
  if (Number(request.headers["content-length"]) > MAX_BODY_BYTES) return bodyTooLarge();
  if (isReadablePath(request.url)) return null;
  return new Refused("missing", { code: "not_found", message: "That address is not readable text." });
}

/** What happens to a request before the site sees it. Returns false when it has been answered. */
export function admit(request: IncomingMessage, response: ServerResponse): boolean {
  request.headers[ADDRESS_HEADER] = clientAddress(request);
  response.setHeader("X-Content-Type-Options", "nosniff");
  response.setHeader("X-Frame-Options", "DENY");
  // A match's address is its invitation, so it must not travel to other sites.
  response.setHeader("Referrer-Policy", "same-origin");

  const refusal = refusalOf(request);
  if (!refusal) return true;
  response.writeHead(refusal.status, { "Content-Type": "application/json" });
  response.end(JSON.stringify({ error: refusal.problem }));
  return false;
}
