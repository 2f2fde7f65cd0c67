import { occupantAt, whereIs } from "../board";
import { cellIndex, neighbours, type Cell } from "../grid";
import { targetOf, type TriwizardMove } from "../moves";
import { traitOf } from "../traits";
import { appraise, leastPrice, TIE, wouldTell, type Choice } from "./appraise";
import type { Outlook } from "./outlook";
import { knownGoal, read, shareLeftByHint } from "./search";

/** A hint is kept until it would leave no more than this share of the search. */
const GOOD_HINT = 0.55;

function biteAt({ routes }: Outlook, cell: Cell): number {
  return read(routes.bites, cellIndex(cell));
}

/** Whether the way on from a safe cell starts beside merpeople, so that a double move is better kept to pass them. */
function isBeforeABite(outlook: Outlook, cell: Cell): boolean {
  const toGo = (from: Cell): number => read(outlook.routes.toGo, cellIndex(from));
  const onward = neighbours(cell).filter(
    (next) => !occupantAt(outlook.view, next) && toGo(next) < toGo(cell),
  );
  return (
    biteAt(outlook, cell) === 0 && onward.length > 0 && onward.every((next) => biteAt(outlook, next) > 0)
  );
}

/** `plan` is the best of `moves` without the trait. */
export function traitPays(outlook: Outlook, moves: TriwizardMove[], plan: Choice): boolean {
  const { view, me } = outlook;
  switch (traitOf(me, view.task).kind) {
    case "hint":
      return !knownGoal(view) && shareLeftByHint(view, whereIs(me)) <= GOOD_HINT;
    case "shield":
      return (
        leastPrice(appraise({ ...outlook, view: { ...view, traitActive: true } }, moves)) < plan.price - TIE
      );
    case "double_move":
      return plan.move.kind !== "step" || !isBeforeABite(outlook, targetOf(view, plan.move));
    default:
      return true;
  }
}

/** Whether to put off a step from safety into a bite, until a healing spell or a trait that spares it is ready. */
export function restPays(outlook: Outlook, { move }: Choice): boolean {
  const { view, me, hurt } = outlook;
  if (move.kind !== "step" || view.traitActive || biteAt(outlook, whereIs(me)) > 0) return false;
  const heals = me.spells.filter(
    (spell) => spell.kind === "healing" && spell.cost <= me.ip && wouldTell(me, spell),
  );
  const waits = heals.map(({ readyIn }) => readyIn);
  if (traitOf(me, view.task).kind !== "hint") waits.push(me.traitReadyIn);
  return waits.some((turns) => turns > 0 && turns < hurt(biteAt(outlook, targetOf(view, move))));
}
