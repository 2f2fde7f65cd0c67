import { and, eq, inArray, sql } from "drizzle-orm";
import type { Queries } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { monthlyGains, ratingChanges, ratings, rivals } from "@/db/schema/ratings";
import { monthOf } from "@/lib/clock";
import { at } from "@/lib/games/lists";
import type { RatedResult } from "@/lib/tables/result";
import { isProvisional, NEWCOMER, shownRating, skillsAfter, type Skill } from "./skill";

type Standing = Omit<typeof ratings.$inferSelect, "userId" | "game">;

const UNRATED: Standing = {
  ...NEWCOMER,
  rating: shownRating(NEWCOMER),
  peak: shownRating(NEWCOMER),
  matches: 0,
  opponents: 0,
};

async function countNewRivals(tx: Queries, { game, players }: RatedResult, userId: string): Promise<number> {
  const met = players
    .filter((other) => other.userId !== userId)
    .map((other) => ({ userId, game, rivalId: other.userId }));
  return (await tx.insert(rivals).values(met).onConflictDoNothing().returning()).length;
}

async function saveChange(
  tx: Queries,
  result: RatedResult,
  userId: string,
  before: Standing,
  skill: Skill,
): Promise<void> {
  const { matchId, game, endedAt } = result;
  const rating = shownRating(skill);
  const gain = rating - before.rating;
  const after: Standing = {
    ...skill,
    rating,
    peak: Math.max(before.peak, rating),
    matches: before.matches + 1,
    opponents: before.opponents + (await countNewRivals(tx, result, userId)),
  };
  await tx
    .insert(ratings)
    .values({ userId, game, ...after })
    .onConflictDoUpdate({ target: [ratings.userId, ratings.game], set: after });
  await tx.insert(ratingChanges).values({
    userId,
    game,
    matchId,
    before: before.rating,
    after: rating,
    provisional: isProvisional(after.matches),
    at: endedAt,
  });
  await tx
    .insert(monthlyGains)
    .values({ userId, game, month: monthOf(endedAt), gain, matches: 1 })
    .onConflictDoUpdate({
      target: [monthlyGains.userId, monthlyGains.game, monthlyGains.month],
      set: { gain: sql`${monthlyGains.gain} + ${gain}`, matches: sql`${monthlyGains.matches} + 1` },
    });
}

/** Applies a result to the ratings as they stand now, whatever they were when the match began. */
export async function rateMatch(tx: Queries, result: RatedResult): Promise<void> {
  const ids = result.players.map(({ userId }) => userId);
  // In a fixed order, so that matches ending together queue for a player and never deadlock.
  await tx
    .select({ id: users.id })
    .from(users)
    .where(inArray(users.id, ids))
    .orderBy(users.id)
    .for("no key update");
  const known = await tx
    .select()
    .from(ratings)
    .where(and(eq(ratings.game, result.game), inArray(ratings.userId, ids)));

  const before = ids.map((id) => known.find(({ userId }) => userId === id) ?? UNRATED);
  const skills = skillsAfter(
    before,
    result.players.map(({ place }) => place),
  );
  for (const [index, id] of ids.entries())
    await saveChange(tx, result, id, at(before, index), at(skills, index));
}
