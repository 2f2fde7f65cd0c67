import { and, isNotNull, isNull, lt, or, sql } from "drizzle-orm";
import { db } from "@/db/client";
import { pulse } from "@/db/schema/clocks";
import { matches } from "@/db/schema/matches";
import { now } from "@/lib/clock";

/**
 * Notes that the club is up. If no instance has done so for longer than the tolerance, it was down,
 * and every running clock gets that time back. Returns the moment up to which deadlines now stand.
 */
export function beat(toleranceMs: number): Promise<Date> {
  return db().transaction(async (tx) => {
    const [last] = await tx.select().from(pulse).for("update");
    const moment = now();
    if (!last) {
      await tx.insert(pulse).values({ at: moment }).onConflictDoNothing();
      return moment;
    }
    if (moment.getTime() - last.at.getTime() > toleranceMs) {
      // A turn that began, or a pause that ended, since the last beat has lost only the time since then.
      const since = sql`greatest(${last.at.toISOString()}::timestamptz, ${matches.updatedAt}, ${matches.pausedUntil})`;
      const lost = sql`greatest(${moment.toISOString()}::timestamptz - ${since}, interval '0')`;
      await tx
        .update(matches)
        .set({ deadline: sql`${matches.deadline} + ${lost}`, remindAt: sql`${matches.remindAt} + ${lost}` })
        .where(
          and(isNotNull(matches.deadline), or(isNull(matches.pausedUntil), lt(matches.pausedUntil, moment))),
        );
    }
    await tx.update(pulse).set({ at: moment });
    return moment;
  });
}
