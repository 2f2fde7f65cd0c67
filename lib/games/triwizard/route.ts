import { at } from "../lists";
import type { Refusal } from "../rules";
import { occupantAt } from "./board";
import type { Champion } from "./champion";
import {
  cellLabel,
  distance,
  neighbours,
  onBoard,
  sameCell,
  walksFrom,
  waysTowards,
  type Cell,
} from "./grid";
import type { TriwizardMove } from "./moves";
import { merpeopleDamageAt } from "./threats";
import type { TriwizardView } from "./view";
import { THINGS } from "./words";

export const LONGEST_ROUTE = 60;

export type StopCause =
  "hurt" | "moved" | "sighted" | "rival" | "blocked" | "arrived" | "goal" | "task_ended";

/** A walk planned ahead, which only its champion knows of. */
export interface Route {
  /** Those still to be stepped on, in order. */
  cells: Cell[];
  /** Null while it is being walked. */
  stoppedBy: StopCause[] | null;
}

export function ownChampion({ you, champions }: TriwizardView): Champion | null {
  return you === null ? null : at(champions, you);
}

/** Where the viewer could start a route from. */
export function startOf(view: TriwizardView): Cell | null {
  const own = ownChampion(view);
  return own?.status === "playing" ? own.cell : null;
}

/** A champion is no bar to a plan: it may have gone by then. */
function barAt(view: TriwizardView, cell: Cell): string | null {
  if (!onBoard(cell)) return "the edge of the map";
  const occupant = occupantAt(view, cell);
  return occupant && occupant.kind !== "champion" ? THINGS[occupant.kind] : null;
}

/** Null when the viewer may set out along these cells. */
export function whyNotRoute(view: TriwizardView, cells: Cell[]): Refusal | null {
  const start = startOf(view);
  if (!start) return { code: "off_the_map", message: "Your champion is not on the map." };
  if (cells.length > LONGEST_ROUTE)
    return { code: "route_too_long", message: `A route has at most ${LONGEST_ROUTE} steps.` };
  for (const [index, cell] of cells.entries()) {
    const from = cells[index - 1] ?? start;
    const subject = `Step ${index + 1}, to ${cellLabel(cell)},`;
    if (distance(from, cell) !== 1)
      return { code: "route_broken", message: `${subject} is not one cell from ${cellLabel(from)}.` };
    const bar = barAt(view, cell) ?? (index === 0 && occupantAt(view, cell) ? "a rival" : null);
    if (bar) return { code: "blocked", message: `${subject} runs into ${bar}.` };
  }
  return null;
}

/** Null unless it is the viewer's turn and the route is being walked. */
export function nextStep(view: TriwizardView, route: Route | null | undefined): TriwizardMove | null {
  const start = startOf(view);
  if (!start || view.toMove !== view.you || !route || route.stoppedBy) return null;
  return { kind: "step", direction: at(waysTowards(start, at(route.cells, 0)), 0) };
}

function shortestWalk(from: Cell, to: Cell, isOpen: (cell: Cell) => boolean): Cell[] | null {
  const stepsFrom = walksFrom(to, (cell) => sameCell(cell, from) || isOpen(cell));
  if (stepsFrom(from) === Infinity) return null;
  const nearer = (cell: Cell): Cell | undefined =>
    neighbours(cell).find((next) => stepsFrom(next) < stepsFrom(cell));
  const walk: Cell[] = [];
  for (let cell = nearer(from); cell; cell = nearer(cell)) walk.push(cell);
  return walk;
}

/** The cells after `from`, round merpeople and rivals if there is such a way. Null when there is none at all. */
export function walkBetween(view: TriwizardView, from: Cell, to: Cell): Cell[] | null {
  const isOpen = (cell: Cell): boolean => !barAt(view, cell);
  const isClear = (cell: Cell): boolean => {
    const occupant = occupantAt(view, cell);
    return !occupant || (occupant.kind === "champion" && occupant.champion.seat === view.you);
  };
  if (!isOpen(to)) return null;
  return (
    shortestWalk(from, to, (cell) => isClear(cell) && merpeopleDamageAt(view, cell) === 0) ??
    shortestWalk(from, to, isClear) ??
    shortestWalk(from, to, isOpen)
  );
}
