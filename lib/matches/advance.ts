import { sql } from "drizzle-orm";
import { together, type Queries } from "@/db/client";
import { steps } from "@/db/schema/matches";
import { statement } from "@/db/statement";
import { now } from "@/lib/clock";
import { startClock } from "@/lib/clocks/turn-clock";
import { Refused } from "@/lib/errors";
import { at } from "@/lib/games/lists";
import { NOT_YOUR_TURN, OUT_OF_PLAY } from "@/lib/games/out-of-turn";
import { referee, type Step } from "@/lib/games/referee";
import { rulesFor } from "@/lib/games/registry";
import { followRoutes } from "@/lib/routes/follow";
import { saveTable, type MatchRow, type Table } from "@/lib/tables/table";
import { announceTurn } from "./announce";
import { finish } from "./ending";

const logStep = statement(sql`insert into ${steps} (match_id, version, step, at)
    values (${sql.placeholder("id")}, ${sql.placeholder("version")}, ${sql.placeholder("step")}, ${sql.placeholder("at")})`);

/** Stores a new state of the game, with all that follows from it. */
export async function enterState(
  tx: Queries,
  table: Table,
  state: unknown,
  changes: Partial<MatchRow>,
): Promise<Table> {
  const rules = rulesFor(table.game, table.rulesVersion);
  const outcome = rules.outcome(state);
  if (outcome) return finish(tx, table, outcome, { ...changes, state });
  const toMove = rules.toMove(state);
  const mover = at(table.seated, toMove ?? 0);
  // A free action, the first of two moves or a third seat's withdrawal leaves the clock running.
  const sameTurn = toMove === table.toMove && rules.turn(state) === rules.turn(table.state);
  const clock = sameTurn ? {} : await startClock(tx, table.turnSeconds, mover);
  return together(
    announceTurn(tx, table, mover),
    saveTable(tx, table, { ...changes, ...clock, state, toMove }),
  );
}

/** Every move and withdrawal comes through here, whoever makes it. The table must be locked and active. */
export async function advance(tx: Queries, table: Table, step: Step): Promise<Table> {
  const stepCount = table.stepCount + 1;
  const ruling = referee(rulesFor(table.game, table.rulesVersion), table.state, step, table.seed, stepCount);
  if (ruling.refusal === NOT_YOUR_TURN) throw new Refused("forbidden", ruling.refusal);
  if (ruling.refusal === OUT_OF_PLAY) throw new Refused("conflict", ruling.refusal);
  if (ruling.refusal) throw new Refused("illegal", ruling.refusal);
  const logged = logStep(tx, {
    id: table.id,
    version: table.version + 1,
    step: JSON.stringify(step),
    at: now().toISOString(),
  });
  const followed = followRoutes(tx, table, step, ruling.state);
  return together(
    logged,
    followed.then((next) => enterState(tx, next, ruling.state, { stepCount })),
  );
}
