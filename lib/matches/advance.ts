import type { Queries } from "@/db/client";
import { steps } from "@/db/schema/matches";
import { now } from "@/lib/clock";
import { Refused } from "@/lib/errors";
import { NOT_YOUR_TURN, OUT_OF_PLAY, referee, type Step } from "@/lib/games/referee";
import { rulesFor } from "@/lib/games/registry";
import { finish } from "./ending";
import { saveTable, type MatchRow, type Table } from "./table";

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
  return saveTable(tx, table, { ...changes, state, toMove: rules.toMove(state) });
}

/** Every move and withdrawal comes through here, whoever makes it. The table must be locked and active. */
export async function advance(tx: Queries, table: Table, step: Step): Promise<Table> {
  const stepCount = table.stepCount + 1;
  const ruling = referee(rulesFor(table.game, table.rulesVersion), table.state, step, table.seed, stepCount);
  if (ruling.refusal === NOT_YOUR_TURN) throw new Refused("forbidden", ruling.refusal);
  if (ruling.refusal === OUT_OF_PLAY) throw new Refused("conflict", ruling.refusal);
  if (ruling.refusal) throw new Refused("illegal", ruling.refusal);
  await tx.insert(steps).values({ matchId: table.id, version: table.version + 1, step, at: now() });
  return enterState(tx, table, ruling.state, { stepCount });
}
