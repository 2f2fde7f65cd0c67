import { setTimeout as sleep } from "node:timers/promises";
import { and, eq, isNull } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { matches, seats } from "@/db/schema/matches";
import { routes } from "@/db/schema/routes";
import { userColumns, type User } from "@/lib/accounts/user";
import { Refused } from "@/lib/errors";
import { nextStep } from "@/lib/games/triwizard/route";
import type { TriwizardView } from "@/lib/games/triwizard/view";
import { log } from "@/lib/log";
import { playMove } from "@/lib/matches/play";
import { readMatch } from "@/lib/matches/read";
import type { Chore } from "@/lib/server/repeat";
import { asRouteStep } from "./follow";
import { ROUTE_TOPIC } from "./store";

/** So that whoever is watching sees each step. */
const PAUSE_MS = 350;

/** Reads and moves as the owner would, so it knows no more than they do. */
async function takeStep(owner: User, id: string): Promise<void> {
  const { view, route, version } = await readMatch(owner, id);
  const move = nextStep(view as TriwizardView, route);
  if (move) await asRouteStep(() => playMove(owner, id, { version, move }));
}

/** Takes one step of each route whose turn it is. */
export async function walkRoutes(pauseMs: number): Promise<void> {
  const due = await db()
    .select({ id: matches.id, owner: userColumns, lastMove: matches.updatedAt })
    .from(routes)
    .innerJoin(matches, and(eq(matches.id, routes.matchId), eq(matches.toMove, routes.seat)))
    .innerJoin(seats, and(eq(seats.matchId, routes.matchId), eq(seats.seat, routes.seat)))
    .innerJoin(users, eq(users.id, seats.userId))
    .where(isNull(routes.stoppedBy))
    .orderBy(matches.updatedAt);
  for (const { id, owner, lastMove } of due) {
    const waited = Math.max(0, Date.now() - lastMove.getTime());
    if (waited < pauseMs) await sleep(pauseMs - waited);
    await takeStep(owner, id).catch((error: unknown) => {
      // Another instance, or the owner, got there first.
      const overtaken = error instanceof Refused && error.status === 409;
      if (!overtaken) log.error({ error }, "A route could not be walked");
    });
  }
}

export const ROUTE_CHORE: Chore = {
  name: "walk routes",
  everySeconds: 5,
  topic: ROUTE_TOPIC,
  run: () => walkRoutes(PAUSE_MS),
};
