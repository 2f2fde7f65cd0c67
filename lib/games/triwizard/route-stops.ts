import type { Seat } from "../rules";
import { occupantAt } from "./board";
import { distance, findAt, sameCell, type Cell } from "./grid";
import { ownChampion, startOf, type Route, type StopCause } from "./route";
import type { TriwizardView } from "./view";

function rivalsBeside(view: TriwizardView): Seat[] {
  const own = startOf(view);
  return view.champions
    .filter(({ cell }) => own && cell && distance(cell, own) === 1)
    .map(({ seat }) => seat);
}

function stopped(cause: StopCause): Route {
  return { cells: [], stoppedBy: [cause] };
}

/**
 * What becomes of a route over one move by anyone, judged from its owner's views before and after. Only a
 * change stops it, so nothing does that already held when it was set. `stepped` says that the move was its own.
 */
export function routeAfter(
  before: TriwizardView,
  after: TriwizardView,
  planned: Cell[],
  stepped: boolean,
): Route {
  const [was, is] = [ownChampion(before), ownChampion(after)];
  if (!was?.cell || !is) throw new RangeError("Only a champion on the map has a route.");
  if (is.status === "fallen") return stopped("hurt");
  if (is.status === "qualified" || is.task !== was.task) return stopped("goal");
  if (!is.cell) return stopped("task_ended");

  const moved = !stepped && !sameCell(was.cell, is.cell);
  const cells = moved ? [] : planned.slice(stepped ? 1 : 0);
  const [next] = cells;
  const known = before.knowledge?.sighted ?? [];
  const causes: [StopCause, boolean | undefined][] = [
    ["hurt", is.hp < was.hp],
    ["moved", moved],
    ["sighted", after.knowledge?.sighted.some((thing) => !findAt(known, thing))],
    ["rival", rivalsBeside(after).some((seat) => !rivalsBeside(before).includes(seat))],
    // Until the turn comes, the way may yet clear.
    ["blocked", next && after.toMove === after.you && occupantAt(after, next) !== null],
    ["arrived", !moved && !next],
  ];
  const stoppedBy = causes.filter(([, holds]) => holds).map(([cause]) => cause);
  return { cells, stoppedBy: stoppedBy.length > 0 ? stoppedBy : null };
}
