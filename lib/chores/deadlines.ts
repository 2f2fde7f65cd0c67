import { and, eq, lte } from "drizzle-orm";
import { db, type Queries } from "@/db/client";
import { matches } from "@/db/schema/matches";
import { beat } from "@/lib/clocks/downtime";
import { log } from "@/lib/log";
import { remind } from "@/lib/matches/announce";
import { expire } from "@/lib/matches/expire";
import { loadTable, type Table } from "@/lib/tables/table";
import type { Chore } from "./chore";

const BATCH = 50;
/** A restart always counts as downtime. A running server must fall well behind, or load alone would move deadlines. */
const TOLERANCE_MS = { starting: 1200, running: 5000 };

type Timer = typeof matches.deadline | typeof matches.remindAt;

/** Each match has a transaction of its own, and whichever instance locks it first does the work. */
async function eachDue(
  timer: Timer,
  moment: Date,
  work: (tx: Queries, table: Table) => Promise<unknown>,
): Promise<void> {
  const due = await db()
    .select({ id: matches.id })
    .from(matches)
    .where(lte(timer, moment))
    .orderBy(timer)
    .limit(BATCH);
  for (const { id } of due) {
    await db()
      .transaction(async (tx) => {
        const [claimed] = await tx
          .select({ id: matches.id })
          .from(matches)
          .where(and(eq(matches.id, id), lte(timer, moment)))
          .for("no key update", { skipLocked: true });
        if (claimed) await work(tx, await loadTable(tx, id));
      })
      .catch((error: unknown) => log.error({ error }, "A match's clock could not be settled"));
  }
}

export async function settleDeadlines(moment: Date): Promise<void> {
  await eachDue(matches.deadline, moment, expire);
  await eachDue(matches.remindAt, moment, remind);
}

export function deadlineChore(): Chore {
  let toleranceMs = TOLERANCE_MS.starting;
  return {
    name: "settle deadlines",
    everySeconds: 1,
    async run() {
      const moment = await beat(toleranceMs);
      toleranceMs = TOLERANCE_MS.running;
      await settleDeadlines(moment);
    },
  };
}
