import { eq, or, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { departures } from "@/db/schema/accounts";
import { vacations } from "@/db/schema/clocks";
import { houseMembers, houses } from "@/db/schema/houses";
import { seats } from "@/db/schema/matches";
import { mazes } from "@/db/schema/mazes";
import { emails, linkTokens, noticeMutes, notices, outbox } from "@/db/schema/notices";
import { puzzleTries } from "@/db/schema/puzzles";
import { blocks, notes } from "@/db/schema/table-talk";
import { log } from "@/lib/log";
import { unnameChampions } from "@/lib/matches/rewrite-entrants";
import { forfeitMatches, leaveWaitingTables } from "@/lib/matches/withdraw";
import { eraseMessagesOf } from "@/lib/table-talk/erase";

const THEIRS_ALONE = [emails, linkTokens, outbox, notices, noticeMutes, houseMembers, puzzleTries, vacations];

/** Seats, moves, ratings and House Cup points stay: they are other players' history too. */
async function eraseBelongings(userId: string): Promise<void> {
  for (const table of THEIRS_ALONE) await db().delete(table).where(eq(table.userId, userId));
  await db().delete(mazes).where(eq(mazes.ownerId, userId));
  await db()
    .delete(blocks)
    .where(or(eq(blocks.userId, userId), eq(blocks.blockedId, userId)));
  await db().update(houses).set({ founderId: null }).where(eq(houses.founderId, userId));
  const ownSeats = db()
    .select({ matchId: seats.matchId, seat: seats.seat })
    .from(seats)
    .where(eq(seats.userId, userId));
  await db()
    .delete(notes)
    .where(sql`(${notes.matchId}, ${notes.seat}) in ${ownSeats}`);
}

/** Every part is safe to do twice. What fails is left to the chore, and the account is gone either way. */
export async function finishDeparture(id: string): Promise<void> {
  try {
    await eraseBelongings(id);
    await eraseMessagesOf(id);
    await leaveWaitingTables({ id });
    await forfeitMatches({ id });
    await unnameChampions(id);
    await db().delete(departures).where(eq(departures.userId, id));
  } catch (error) {
    log.error({ error, userId: id }, "A deleted account is not yet cleared away");
  }
}

/** Takes up what a stopped server left half done. */
export async function finishDepartures(): Promise<void> {
  for (const { userId } of await db().select().from(departures)) await finishDeparture(userId);
}
