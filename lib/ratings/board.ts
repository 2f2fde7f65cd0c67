import { and, count, desc, eq, sql, type SQL } from "drizzle-orm";
import { LRUCache } from "lru-cache";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { monthlyGains, ratings } from "@/db/schema/ratings";
import { monthOf, now } from "@/lib/clock";
import type { GameId } from "@/lib/games/catalogue";
import { sum } from "@/lib/games/lists";
import { isListed } from "./listing";

export type Period = "all" | "month";

export interface Board {
  game: GameId;
  period: Period;
}

export interface Entry {
  userId: string;
  username: string;
  /** What the board ranks by: the rating, or the month's gain. */
  score: number;
  rating: number;
  matches: number;
  allMatches: number;
}

/** The two boards differ only in these three things. */
function partsOf({ game, period }: Board): {
  score: SQL<number>;
  matches: SQL<number>;
  listed: SQL | undefined;
} {
  const listed = and(eq(ratings.game, game), isListed());
  return period === "all"
    ? { score: sql`${ratings.rating}`, matches: sql`${ratings.matches}`, listed }
    : {
        score: sql`${monthlyGains.gain}`,
        matches: sql`${monthlyGains.matches}`,
        listed: and(listed, eq(monthlyGains.game, game)),
      };
}

function thisMonth(): SQL | undefined {
  return and(
    eq(monthlyGains.userId, ratings.userId),
    eq(monthlyGains.game, ratings.game),
    eq(monthlyGains.month, monthOf(now())),
  );
}

export function listedAfter(board: Board, { score, userId }: Pick<Entry, "score" | "userId">): SQL {
  return sql`(${partsOf(board).score}, ${ratings.userId}) < (${score}, ${userId})`;
}

/** In the order listed. */
export function entriesOf(board: Board, which: SQL | undefined, most: number): Promise<Entry[]> {
  const { score, matches, listed } = partsOf(board);
  return db()
    .select({
      userId: ratings.userId,
      username: users.name,
      score,
      matches,
      rating: ratings.rating,
      allMatches: ratings.matches,
    })
    .from(ratings)
    .innerJoin(users, eq(users.id, ratings.userId))
    .leftJoin(monthlyGains, thisMonth())
    .where(and(listed, which))
    .orderBy(desc(score), desc(ratings.userId))
    .limit(most);
}

type Census = { score: number; players: number }[];

const censuses = new LRUCache<string, Census>({ max: 16 });
/** A count costs in proportion to the board, so it is kept in proportion: no time for a class, seconds for a crowd. */
const KEPT_MS = { perPlayer: 0.1, most: 10_000 };

async function censusOf(board: Board): Promise<Census> {
  const key = `${board.game} ${board.period}`;
  const kept = censuses.get(key);
  if (kept) return kept;
  const { score, listed } = partsOf(board);
  const census = await db()
    .select({ score, players: count() })
    .from(ratings)
    .leftJoin(monthlyGains, thisMonth())
    .where(listed)
    .groupBy(score);
  const ttl = Math.floor(
    Math.min(sum(census.map(({ players }) => players)) * KEPT_MS.perPlayer, KEPT_MS.most),
  );
  if (ttl >= 100) censuses.set(key, census, { ttl });
  return census;
}

export async function rankOfScore(board: Board, score: number): Promise<number> {
  return (
    1 + sum((await censusOf(board)).filter((group) => group.score > score).map(({ players }) => players))
  );
}
