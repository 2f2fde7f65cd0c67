import { tooMany } from "@/lib/errors";
import { onePerProcess } from "@/lib/process-wide";
import { settings } from "@/lib/settings";

const HELD_POLLS = { byAddress: 2500, inAll: 5000, retryMs: 5000 };

const held = onePerProcess("held polls", () => ({ byAddress: new Map<string, number>(), inAll: 0 }));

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
