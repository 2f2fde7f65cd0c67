import { and, eq, sql, type SQL } from "drizzle-orm";
import { db, type Queries } from "@/db/client";
import { invitations, seats } from "@/db/schema/matches";
import type { HouseCopy } from "@/lib/games/house";
import { sameJson } from "@/lib/games/json";
import { at } from "@/lib/games/lists";
import { replay } from "@/lib/games/record";
import { GAMES, rulesFor } from "@/lib/games/registry";
import type { Seat } from "@/lib/games/rules";
import { amendTable, atEachTable, type Table } from "@/lib/tables/table";
import { stepsOf } from "./record";
import { entrantsOf } from "./seating";

// A match keeps copies of the names that it began with. When a name must go, the match is played again from its
// seed under the new one, so that its record still verifies. Names have no bearing on play.

interface Named {
  name?: string;
  house?: HouseCopy;
}

type Holder = typeof seats | typeof invitations;

interface Rewrite {
  /** Which seats and invitations. */
  where(holder: Holder): SQL | undefined;
  change(entrant: Named, table: Table, seat: Seat): Named;
}

async function rewriteSeats(tx: Queries, table: Table, { where, change }: Rewrite): Promise<boolean> {
  const here = eq(seats.matchId, table.id);
  let changed = false;
  for (const { seat, entrant } of await tx
    .select()
    .from(seats)
    .where(and(here, where(seats)))) {
    const rewritten = change(entrant as Named, table, seat);
    if (sameJson(rewritten, entrant)) continue;
    await tx
      .update(seats)
      .set({ entrant: rewritten })
      .where(and(here, eq(seats.seat, seat)));
    changed = true;
  }
  return changed;
}

async function rewriteInvitations(tx: Queries, table: Table, { where, change }: Rewrite): Promise<void> {
  const here = eq(invitations.matchId, table.id);
  for (const { userId, entrant } of await tx
    .select()
    .from(invitations)
    .where(and(here, where(invitations)))) {
    await tx
      .update(invitations)
      .set({ entrant: change(entrant as Named, table, table.seated.length) })
      .where(and(here, eq(invitations.userId, userId)));
  }
}

async function playAgain(tx: Queries, table: Table): Promise<unknown> {
  // Nobody is shown the state of a match that an admin ended, and it may not replay.
  if (table.state === null || table.abortReason === "ended_by_admin") return null;
  const log = { ...table, entrants: await entrantsOf(tx, table.id), moves: await stepsOf(tx, table.id) };
  return at(replay(rulesFor(table.game, table.rulesVersion), log), -1);
}

/** A match at a time, so that play goes on meanwhile. It is safe to run again. */
async function rewriteEverywhere(rewrite: Rewrite): Promise<void> {
  const found = await db()
    .select({ id: seats.matchId })
    .from(seats)
    .where(rewrite.where(seats))
    .union(db().select({ id: invitations.matchId }).from(invitations).where(rewrite.where(invitations)));
  await atEachTable(found, async (tx, table) => {
    await rewriteInvitations(tx, table, rewrite);
    if (await rewriteSeats(tx, table, rewrite))
      await amendTable(tx, table, { state: await playAgain(tx, table) });
  });
}

function usualName({ game, options, rated }: Table, seat: Seat): string | undefined {
  return (GAMES[game].entrantSchema({ options, seat, rated, house: null }).parse(undefined) as Named).name;
}

/** Gives every champion of this user's the name that their seat has when none is chosen. */
export function unnameChampions(userId: string): Promise<void> {
  return rewriteEverywhere({
    where: (holder) => and(eq(holder.userId, userId), sql`${holder.entrant}->>'name' is not null`),
    change: (entrant, table, seat) => ({ ...entrant, name: usualName(table, seat) }),
  });
}

export function renameHouseCopies({ id, name }: Pick<HouseCopy, "id" | "name">): Promise<void> {
  return rewriteEverywhere({
    where: ({ entrant }) =>
      sql`${entrant}->'house'->>'id' = ${id} and ${entrant}->'house'->>'name' <> ${name}`,
    change: (entrant) => ({ ...entrant, house: entrant.house && { ...entrant.house, name } }),
  });
}
