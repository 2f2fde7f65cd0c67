import { and, countDistinct, eq, isNull } from "drizzle-orm";
import { only, type Queries } from "@/db/client";
import { seats } from "@/db/schema/matches";
import type { User } from "@/lib/accounts/user";
import { Refused, tooMany } from "@/lib/errors";
import { onePerProcess } from "@/lib/process-wide";
import { settings } from "@/lib/settings";

const OPEN_MATCHES = 500;
const HELD_POLLS = { byAddress: 2500, inAll: 5000, retryMs: 5000 };

const held = onePerProcess("held polls", () => ({ byAddress: new Map<string, number>(), inAll: 0 }));

/** It takes no lock, so requests in the same instant can pass the limit by a few. */
export async function requireRoomForMatch(tx: Queries, user: User): Promise<void> {
  if (!settings().RATE_LIMITS) return;
  const { open } = only(
    await tx
      .select({ open: countDistinct(seats.matchId) })
      .from(seats)
      .where(and(eq(seats.userId, user.id), isNull(seats.endedAt))),
  );
  if (open < OPEN_MATCHES) return;
  const message = `You have ${OPEN_MATCHES} unfinished matches, which is the limit. Finish or cancel one first.`;
  throw new Refused("tooMany", { code: "too_many_matches", message });
}

function countHeld(address: string, change: number): void {
  const count = (held.byAddress.get(address) ?? 0) + change;
  held.inAll += change;
  if (count > 0) held.byAddress.set(address, count);
  else held.byAddress.delete(address);
}

/** Counts a poll for as long as it is held, and refuses one too many. */
export async function asHeldPoll<T>(address: string, hold: () => Promise<T>): Promise<T> {
  if (!settings().RATE_LIMITS) return hold();
  if ((held.byAddress.get(address) ?? 0) >= HELD_POLLS.byAddress)
    throw tooMany("held polls from this address", HELD_POLLS.retryMs);
  if (held.inAll >= HELD_POLLS.inAll) throw tooMany("held polls on this server", HELD_POLLS.retryMs);
  countHeld(address, 1);
  try {
    return await hold();
  } finally {
    countHeld(address, -1);
  }
}
