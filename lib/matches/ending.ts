import { and, eq } from "drizzle-orm";
import type { Queries } from "@/db/client";
import { seats } from "@/db/schema/matches";
import type { Outcome, Seat } from "@/lib/games/rules";
import { resultOf, type Result } from "./result";
import { saveTable, type MatchRow, type Table } from "./table";

function storedResult(table: Table, outcome: Outcome, seat: Seat): Result | null {
  if (table.passAndPlay) return seat === 0 ? "played" : null;
  return resultOf(outcome, seat);
}

export async function finish(
  tx: Queries,
  table: Table,
  outcome: Outcome,
  changes: Partial<MatchRow>,
): Promise<Table> {
  const endedAt = new Date();
  for (const { seat } of table.seated) {
    await tx
      .update(seats)
      .set({ endedAt, result: storedResult(table, outcome, seat) })
      .where(and(eq(seats.matchId, table.id), eq(seats.seat, seat)));
  }
  return saveTable(tx, table, { ...changes, status: "finished", outcome, toMove: null, endedAt });
}

/** Ends a match with no result. */
export async function abort(tx: Queries, table: Table): Promise<Table> {
  const endedAt = new Date();
  await tx.update(seats).set({ endedAt }).where(eq(seats.matchId, table.id));
  return saveTable(tx, table, { status: "aborted", toMove: null, endedAt });
}
