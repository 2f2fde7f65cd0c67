import { AsyncLocalStorage } from "node:async_hooks";
import type { Queries } from "@/db/client";
import { Refused } from "@/lib/errors";
import { sameJson } from "@/lib/games/json";
import type { Step } from "@/lib/games/referee";
import type { TriwizardMove } from "@/lib/games/triwizard/moves";
import { nextStep } from "@/lib/games/triwizard/route";
import { routeAfter } from "@/lib/games/triwizard/route-stops";
import type { Seated, Table } from "@/lib/matches/table";
import { notify } from "@/lib/notices/notify";
import { dropRoute, saveRoute, viewAt } from "./store";

const onRoute = new AsyncLocalStorage<true>();

/** Marks the move made within as a route's. Any other is by hand, even along the route. */
export function asRouteStep<T>(play: () => Promise<T>): Promise<T> {
  return onRoute.run(true, play);
}

/** Cancelling a route changes no version, so the version check alone would let its step through. */
function requirePlanned(table: Table, step: Step): void {
  const move = nextStep(viewAt(table, table.state, step.seat), table.routes[step.seat]);
  if (!sameJson(step, { seat: step.seat, move }))
    throw new Refused("conflict", { code: "route_changed", message: "The route has changed." });
}

function isFreeAction(step: Step): boolean {
  return "move" in step && ["drink", "trait"].includes((step.move as TriwizardMove).kind);
}

async function follow(tx: Queries, table: Table, owner: Seated, step: Step, state: unknown): Promise<Table> {
  const { seat, userId } = owner;
  const route = table.routes[seat];
  if (!route) return table;
  const stepped = step.seat === seat && !isFreeAction(step);
  if (stepped && !onRoute.getStore()) return dropRoute(tx, table, seat);
  const after = viewAt(table, state, seat);
  if (route.stoppedBy || after.ending) return table;

  const next = routeAfter(viewAt(table, table.state, seat), after, route.cells, stepped);
  if (next.stoppedBy) await notify(tx, { userId, matchId: table.id, kind: "route" });
  return sameJson(next, route) ? table : saveRoute(tx, table, seat, next);
}

/** Brings every route up to the state that `step` leads to, in that step's own transaction. */
export async function followRoutes(tx: Queries, table: Table, step: Step, state: unknown): Promise<Table> {
  if (onRoute.getStore()) requirePlanned(table, step);
  let followed = table;
  for (const owner of table.seated) followed = await follow(tx, followed, owner, step, state);
  return followed;
}
