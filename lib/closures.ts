import { db } from "@/db/client";
import { closures, type Closable } from "@/db/schema/admin";
import { Refused } from "@/lib/errors";

export type { Closable };

export const CLOSED: Record<Closable, string> = {
  registration: "This club is not taking new accounts. Ask its host to let you in.",
  guests: "This club is not taking guests. Sign in to play.",
  chat: "Chat is turned off in this club.",
};

export async function listClosed(): Promise<Closable[]> {
  return (await db().select().from(closures)).map(({ what }) => what);
}

export async function isClosed(what: Closable): Promise<boolean> {
  return (await listClosed()).includes(what);
}

export async function requireOpen(what: Closable): Promise<void> {
  if (await isClosed(what)) throw new Refused("forbidden", { code: `${what}_closed`, message: CLOSED[what] });
}
