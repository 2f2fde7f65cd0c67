import { and, eq, gt, inArray, isNull } from "drizzle-orm";
import { db, type Queries } from "@/db/client";
import { vacations } from "@/db/schema/clocks";
import { matches, seats } from "@/db/schema/matches";
import { now } from "@/lib/clock";
import { Refused } from "@/lib/errors";
import { sum } from "@/lib/games/lists";
import { amendTable, loadTable } from "@/lib/tables/table";
import { lockAccount } from "@/lib/users/links";
import { requireMember, type User } from "@/lib/users/user";
import { DAY_SECONDS, isDayScale, VACATION_DAYS } from "./limits";
import { repaused, vacationEnd } from "./turn-clock";

const YEAR_MS = 365 * DAY_SECONDS * 1000;
const SHORTEST_SECONDS = 60;

export interface Vacation {
  /** Null when the player is not on vacation. */
  endsAt: string | null;
  secondsLeft: number;
}

async function vacationOf(tx: Queries, user: User, moment: Date): Promise<Vacation> {
  const yearAgo = new Date(moment.getTime() - YEAR_MS);
  const taken = await tx
    .select()
    .from(vacations)
    .where(and(eq(vacations.userId, user.id), gt(vacations.endsAt, yearAgo)));
  const usedMs = sum(
    taken.map(({ startedAt, endsAt }) => Math.min(+endsAt, +moment) - Math.max(+startedAt, +yearAgo)),
  );
  return {
    endsAt: (await vacationEnd(tx, user.id))?.toISOString() ?? null,
    secondsLeft: Math.max(0, Math.round(VACATION_DAYS * DAY_SECONDS - usedMs / 1000)),
  };
}

export function readVacation(user: User): Promise<Vacation> {
  return vacationOf(db(), user, now());
}

/** `change` gives the moment until which the player's clocks now stand still, or null to run them. */
function changeVacation(
  user: User,
  change: (tx: Queries, before: Vacation, moment: Date) => Promise<Date | null>,
): Promise<Vacation> {
  return db().transaction(async (tx) => {
    const own = tx
      .select({ id: seats.matchId })
      .from(seats)
      .where(and(eq(seats.userId, user.id), isNull(seats.endedAt)));
    // Matches before the user: the order in which a rated match's ending locks them.
    const open = await tx
      .select({ id: matches.id })
      .from(matches)
      .where(inArray(matches.id, own))
      .orderBy(matches.id)
      .for("no key update");
    await lockAccount(tx, user.id);

    const moment = now();
    const pausedUntil = await change(tx, await vacationOf(tx, user, moment), moment);
    for (const { id } of open) {
      const table = await loadTable(tx, id);
      const onTurn = table.seated.some(({ seat, userId }) => seat === table.toMove && userId === user.id);
      if (onTurn && isDayScale(table.turnSeconds))
        await amendTable(tx, table, repaused(table, pausedUntil, moment));
    }
    return vacationOf(tx, user, moment);
  });
}

export function startVacation(user: User): Promise<Vacation> {
  return changeVacation(
    requireMember(user, "take a vacation"),
    async (tx, { endsAt, secondsLeft }, moment) => {
      if (endsAt) return new Date(endsAt);
      if (secondsLeft < SHORTEST_SECONDS) {
        const message = `You have used all ${VACATION_DAYS} days of vacation. Each comes back a year after you took it.`;
        throw new Refused("conflict", { code: "no_vacation_left", message });
      }
      const until = new Date(moment.getTime() + secondsLeft * 1000);
      await tx.insert(vacations).values({ userId: user.id, startedAt: moment, endsAt: until });
      return until;
    },
  );
}

export function endVacation(user: User): Promise<Vacation> {
  return changeVacation(user, async (tx, _before, moment) => {
    await tx
      .update(vacations)
      .set({ endsAt: moment })
      .where(and(eq(vacations.userId, user.id), gt(vacations.endsAt, moment)));
    return null;
  });
}
