import { and, eq, inArray, isNull } from "drizzle-orm";
import { db } from "@/db/client";
import { matches, seats } from "@/db/schema/matches";
import type { User } from "@/lib/accounts/user";
import type { MatchSummary } from "./match";
import { summaryFor } from "./present";
import { summaryColumns } from "./summaries";

/** A user's unfinished matches. */
export interface Inbox {
  /** Longest waiting first. */
  yourTurn: MatchSummary[];
  theirTurn: MatchSummary[];
  invitations: MatchSummary[];
  passAndPlay: MatchSummary[];
}

function trayOf({ status, passAndPlay, you, toMove }: MatchSummary): keyof Inbox {
  if (status === "waiting") return "invitations";
  if (passAndPlay) return "passAndPlay";
  return you === toMove ? "yourTurn" : "theirTurn";
}

export async function readInbox(user: User): Promise<Inbox> {
  const own = db()
    .select({ id: seats.matchId })
    .from(seats)
    .where(and(eq(seats.userId, user.id), isNull(seats.endedAt)));
  const rows = await db()
    .select(summaryColumns)
    .from(matches)
    .where(inArray(matches.id, own))
    .orderBy(matches.updatedAt);
  const inbox: Inbox = { yourTurn: [], theirTurn: [], invitations: [], passAndPlay: [] };
  for (const match of rows.map((row) => summaryFor(row, user))) inbox[trayOf(match)].push(match);
  return inbox;
}
