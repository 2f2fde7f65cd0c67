import { and, eq, inArray, isNull, type SQL } from "drizzle-orm";
import { unionAll } from "drizzle-orm/pg-core";
import { db } from "@/db/client";
import { invitations, matches, seats } from "@/db/schema/matches";
import type { MatchSummary } from "@/lib/tables/match";
import { summaryFor } from "@/lib/tables/present";
import { summaryColumns } from "@/lib/tables/table-columns";
import type { User } from "@/lib/users/user";

/** A user's unfinished matches. In each tray the nearest deadline comes first. */
export interface Inbox {
  yourTurn: MatchSummary[];
  /** Seats that are kept for the user. */
  challenges: MatchSummary[];
  theirTurn: MatchSummary[];
  /** Matches in which the user sits waiting for others. */
  invitations: MatchSummary[];
  passAndPlay: MatchSummary[];
}

function trayOf({ status, passAndPlay, you, toMove, route }: MatchSummary): keyof Inbox {
  if (you === null) return "challenges";
  if (status === "waiting") return "invitations";
  if (passAndPlay) return "passAndPlay";
  // A route that has not stopped takes the turn by itself.
  return you === toMove && route?.stoppedBy !== null ? "yourTurn" : "theirTurn";
}

/** Whether the user has a seat in the match, taken or kept, that has not ended. */
export function isOpenFor(user: Pick<User, "id">): SQL {
  const own = unionAll(
    db()
      .select({ id: seats.matchId })
      .from(seats)
      .where(and(eq(seats.userId, user.id), isNull(seats.endedAt))),
    db().select({ id: invitations.matchId }).from(invitations).where(eq(invitations.userId, user.id)),
  );
  return inArray(matches.id, own);
}

export async function readInbox(user: User): Promise<Inbox> {
  const rows = await db()
    .select(summaryColumns)
    .from(matches)
    .where(isOpenFor(user))
    .orderBy(matches.deadline, matches.updatedAt);
  const inbox: Inbox = { yourTurn: [], challenges: [], theirTurn: [], invitations: [], passAndPlay: [] };
  for (const match of rows.map((row) => summaryFor(row, user))) inbox[trayOf(match)].push(match);
  return inbox;
}
