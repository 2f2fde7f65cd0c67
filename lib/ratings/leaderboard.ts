import { and, count, desc, eq, gt, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { db, only } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { monthlyGains, ratings } from "@/db/schema/ratings";
import type { User } from "@/lib/accounts/user";
import { monthOf, now } from "@/lib/clock";
import { Refused } from "@/lib/errors";
import { GAME_IDS, isGameId, type GameId } from "@/lib/games/catalogue";
import type { HouseCopy } from "@/lib/games/house";
import { housesOf } from "@/lib/houses/house-of";
import { parseInput } from "@/lib/input";
import { isListed, listingNeeds, stillMissing, type Experience } from "./listing";
import { isProvisional } from "./skill";

const PAGE_SIZE = 25;

const querySchema = z.object({
  period: z.enum(["all", "month"]).default("all"),
  after: z
    .string()
    .regex(
      /^-?\d{1,9}_[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/,
      '"after" is the "next" of an earlier page.',
    )
    .optional(),
});

export type Period = z.infer<typeof querySchema>["period"];

export interface Ranked {
  /** Equal scores share a rank. */
  rank: number;
  username: string;
  house: HouseCopy | null;
  rating: number;
  provisional: boolean;
  /** In the period. */
  matches: number;
  /** This month's change of rating, which ranks the monthly board. Null on the all-time one. */
  gain: number | null;
}

export interface Leaderboard {
  game: GameId;
  period: Period;
  players: Ranked[];
  next: string | null;
  /** The viewer's row, on whichever page it falls. */
  you: Ranked | null;
  needs: Experience;
  /** What the viewer lacks in order to be listed. */
  missing: Experience;
}

interface Entry {
  userId: string;
  username: string;
  score: number;
  rating: number;
  matches: number;
  allMatches: number;
}

/** The two boards differ only in these three things. */
function boardOf(
  game: GameId,
  period: Period,
): { score: SQL<number>; matches: SQL<number>; listed: SQL | undefined } {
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

function entries(game: GameId, period: Period, which: SQL | undefined): Promise<Entry[]> {
  const { score, matches, listed } = boardOf(game, period);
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
    .limit(PAGE_SIZE + 1);
}

/** How many have a higher score than this entry, and how many are listed before it. */
async function countAhead(
  game: GameId,
  period: Period,
  entry: Entry,
): Promise<{ above: number; before: number }> {
  const { score, listed } = boardOf(game, period);
  return only(
    await db()
      .select({ above: count(sql`case when ${gt(score, entry.score)} then 1 end`), before: count() })
      .from(ratings)
      .leftJoin(monthlyGains, thisMonth())
      .where(and(listed, sql`(${score}, ${ratings.userId}) > (${entry.score}, ${entry.userId})`)),
  );
}

/** Ranks a run of entries that are listed one after another. */
async function ranked(game: GameId, period: Period, run: Entry[]): Promise<Ranked[]> {
  if (!run[0]) return [];
  const { above, before } = await countAhead(game, period, run[0]);
  const houses = await housesOf(
    db(),
    run.map(({ userId }) => userId),
  );
  return run.map(({ userId, username, score, rating, matches, allMatches }) => {
    const firstEqual = run.findIndex((other) => other.score === score);
    return {
      rank: 1 + (firstEqual === 0 ? above : before + firstEqual),
      username,
      house: houses.get(userId) ?? null,
      rating,
      provisional: isProvisional(allMatches),
      matches,
      gain: period === "month" ? score : null,
    };
  });
}

export async function readLeaderboard(user: User | null, game: string, query: unknown): Promise<Leaderboard> {
  if (!isGameId(game)) {
    throw new Refused("missing", { code: "no_such_game", message: `The games are ${GAME_IDS.join(", ")}.` });
  }
  const { period, after } = parseInput(querySchema, query);
  const [score, userId] = after?.split("_") ?? [];
  const found = await entries(
    game,
    period,
    after ? sql`(${boardOf(game, period).score}, ${ratings.userId}) < (${score}, ${userId})` : undefined,
  );
  const last = found.length > PAGE_SIZE ? found[PAGE_SIZE - 1] : undefined;

  const own = user ? eq(ratings.userId, user.id) : sql`false`;
  const [experience] = await db()
    .select()
    .from(ratings)
    .where(and(own, eq(ratings.game, game)));
  return {
    game,
    period,
    players: await ranked(game, period, found.slice(0, PAGE_SIZE)),
    next: last ? `${last.score}_${last.userId}` : null,
    you: (await ranked(game, period, await entries(game, period, own)))[0] ?? null,
    needs: listingNeeds(),
    missing: stillMissing(experience),
  };
}
