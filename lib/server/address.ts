import type { IncomingMessage } from "node:http";
import { isIP } from "node:net";
import { settings } from "@/lib/settings";

/** The first 64 bits of an IPv6 address, since one household can use any address that begins with them. */
function networkOf(address: string): string {
  const [head = [], tail = []] = address.split("::").map((half) => half.split(":").filter(Boolean));
  const skipped = Array<string>(8 - head.length - tail.length).fill("0");
  const groups = [...head, ...skipped, ...tail].slice(0, 4);
  return `${groups.map((group) => parseInt(group, 16).toString(16)).join(":")}::/64`;
}

function forwardedAddress({ headers }: IncomingMessage): string | undefined {
  // The last entry is the one that our own proxy added; the client can forge the rest.
  const last = String(headers["x-forwarded-for"]).split(",").at(-1)?.trim() ?? "";
  return isIP(last) ? last : undefined;
}

/** Whom a request counts against. */
export function clientAddress(request: IncomingMessage): string {
  const forwarded = settings().TRUST_PROXY ? forwardedAddress(request) : undefined;
  const [address = ""] = (forwarded ?? request.socket.remoteAddress ?? "unknown").split("%");
  // A server that listens on both families sees IPv4 clients as ::ffff:1.2.3.4.
  if (address.includes(".")) return address.slice(address.lastIndexOf(":") + 1);
  return address.includes(":") ? networkOf(address) : address;
}
