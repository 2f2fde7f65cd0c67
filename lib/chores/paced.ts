import { setTimeout as sleep } from "node:timers/promises";
import { Refused } from "@/lib/errors";
import { log } from "@/lib/log";

/** Makes a move in each match, no sooner than `pauseMs` after its last. One that fails holds up no other. */
export async function moveEach<Due extends { lastMove: Date }>(
  matches: Due[],
  pauseMs: number,
  move: (match: Due) => Promise<void>,
  failure: string,
): Promise<void> {
  for (const match of matches) {
    const waited = Math.max(0, Date.now() - match.lastMove.getTime());
    if (waited < pauseMs) await sleep(pauseMs - waited);
    await move(match).catch((error: unknown) => {
      // Another instance, or a player, got there first.
      const overtaken = error instanceof Refused && error.status === 409;
      if (!overtaken) log.error({ error }, failure);
    });
  }
}
