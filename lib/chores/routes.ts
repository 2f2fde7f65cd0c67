import { and, eq, isNull } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { matches, seats } from "@/db/schema/matches";
import { routes } from "@/db/schema/routes";
import { takeRouteStep } from "@/lib/matches/route-step";
import { ROUTE_TOPIC } from "@/lib/routes/store";
import { userColumns } from "@/lib/users/user";
import type { Chore } from "./chore";
import { moveEach } from "./paced";

/** So that whoever is watching sees each step. */
const PAUSE_MS = 350;

/** Takes one step of each route whose turn it is. */
export async function walkRoutes(pauseMs: number): Promise<void> {
  const due = await db()
    .select({ id: matches.id, version: matches.version, owner: userColumns, lastMove: matches.updatedAt })
    .from(routes)
    .innerJoin(matches, and(eq(matches.id, routes.matchId), eq(matches.toMove, routes.seat)))
    .innerJoin(seats, and(eq(seats.matchId, routes.matchId), eq(seats.seat, routes.seat)))
    .innerJoin(users, eq(users.id, seats.userId))
    .where(isNull(routes.stoppedBy))
    .orderBy(matches.updatedAt);
  await moveEach(
    due,
    pauseMs,
    ({ id, version, owner }) => takeRouteStep(owner, id, version),
    "A route could not be walked",
  );
}

export const ROUTE_CHORE: Chore = {
  name: "walk routes",
  everySeconds: 5,
  topic: ROUTE_TOPIC,
  run: () => walkRoutes(PAUSE_MS),
};
