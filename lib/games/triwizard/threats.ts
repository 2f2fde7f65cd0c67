import { sum } from "../lists";
import { merpeopleBeside } from "./board";
import { findAt, type Cell } from "./grid";
import { DRAGON_TARGETS, isShielded } from "./hazards";
import type { TriwizardView } from "./view";

/** What the merpeople do to a champion that ends an unshielded turn on the cell. */
export function merpeopleDamageAt(view: TriwizardView, cell: Cell): number {
  return sum(merpeopleBeside(view, cell).map(({ damage }) => damage));
}

/** From 0 to 1, as far as the viewer knows, that the cell burns at the end of this turn. */
export function fireChanceAt(view: TriwizardView, cell: Cell): number {
  if (!findAt(view.dragonReach, cell) || isShielded(view)) return 0;
  const foreseen = view.knowledge?.foreseen;
  if (foreseen) return findAt(foreseen, cell) ? 1 : 0;
  return DRAGON_TARGETS / view.dragonReach.length;
}
