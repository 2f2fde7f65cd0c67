import type { Bot } from "../../bot";
import { at, sum } from "../../lists";
import { pick, type Random } from "../../random";
import { moverOf, occupantAt, whereIs } from "../board";
import type { Champion } from "../champion";
import { cellIndex, neighbours, type Cell } from "../grid";
import { legalMoves } from "../legal";
import { targetOf, type TriwizardMove } from "../moves";
import { traitOf } from "../traits";
import type { TriwizardView } from "../view";
import { appraiser } from "./appraise";
import { outlookOf, type Outlook } from "./outlook";
import { CERTAIN_DEATH } from "./prices";
import { knownGoal, read, shareLeftByHint } from "./search";

export interface Temperament {
  /** 1 prices danger in full, and 0 heeds only certain death. */
  caution: number;
  usesTrait: boolean;
  castsAtRivals: boolean;
  /** The share of its moves, in per cent, that are a step in any direction, while it has rounds to spare. */
  strays: number;
}

interface Choice {
  move: TriwizardMove;
  price: number;
}

/** Moves whose prices are this close are equally good. */
const TIE = 0.01;
/** A hint is kept until it would leave no more than this share of the search. */
const GOOD_HINT = 0.55;
/** In per cent. Two bots that each wait for the other to give way would wait for ever. */
const GIVES_WAY = 35;

function appraised(outlook: Outlook, moves: TriwizardMove[]): Choice[] {
  const priceOf = appraiser(outlook);
  return moves.map((move) => ({ move, price: priceOf(move) }));
}

function best(choices: Choice[], random: Random): Choice {
  const least = Math.min(...choices.map(({ price }) => price));
  const equals = choices.filter(({ price }) => price <= least + TIE);
  return equals.length === 1 ? at(equals, 0) : pick(random, equals);
}

/** Whether the way on from a safe cell starts beside merpeople, so that a double move is better kept to pass them. */
function isBeforeABite({ view, routes }: Outlook, cell: Cell): boolean {
  const toGo = (from: Cell): number => read(routes.toGo, cellIndex(from));
  const isBitten = (on: Cell): boolean => read(routes.bites, cellIndex(on)) > 0;
  const onward = neighbours(cell).filter((next) => !occupantAt(view, next) && toGo(next) < toGo(cell));
  return !isBitten(cell) && onward.length > 0 && onward.every(isBitten);
}

function traitPays(outlook: Outlook, moves: TriwizardMove[], plan: Choice, random: Random): boolean {
  const { view, me } = outlook;
  if (plan.price <= -CERTAIN_DEATH) return false;
  switch (traitOf(me, view.task).kind) {
    case "hint":
      return !knownGoal(view) && shareLeftByHint(view, whereIs(me)) <= GOOD_HINT;
    case "shield": {
      const shielded = appraised({ ...outlook, view: { ...view, traitActive: true } }, moves);
      return best(shielded, random).price < plan.price - TIE;
    }
    case "double_move":
      return plan.move.kind !== "step" || !isBeforeABite(outlook, targetOf(view, plan.move));
    default:
      return true;
  }
}

/** Potions outlast a task and IP does not, so one is drunk only for a spell that needs it. */
function afterDrinking({ ip, spells, potions }: Champion, move: TriwizardMove): TriwizardMove {
  const cost = spells.find(({ id }) => move.kind === "cast" && id === move.spell)?.cost ?? 0;
  if (cost <= ip) return move;
  const bottles = potions.toSorted((a, b) => a.ip - b.ip);
  return { kind: "drink", potion: (bottles.find((potion) => ip + potion.ip >= cost) ?? at(bottles, 0)).id };
}

function isAtRival(view: TriwizardView, move: TriwizardMove): boolean {
  return (
    move.kind === "cast" && !!move.direction && occupantAt(view, targetOf(view, move))?.kind === "champion"
  );
}

export function botOf(temperament: Temperament): Bot<TriwizardView, TriwizardMove> {
  const { caution, usesTrait, castsAtRivals, strays } = temperament;
  return (seen, random) => {
    const mover = moverOf(seen);
    // It plans as if it had drunk every potion.
    const me = { ...mover, ip: mover.ip + sum(mover.potions.map(({ ip }) => ip)), potions: [] };
    const view = {
      ...seen,
      champions: seen.champions.map((champion) => (champion === mover ? me : champion)),
    };
    const moves = legalMoves(view).filter((move) => castsAtRivals || !isAtRival(view, move));
    const outlook = outlookOf(view, me, caution);
    const choices = appraised(outlook, moves);
    const plan = best(choices, random);

    const trait = usesTrait && moves.find(({ kind }) => kind === "trait");
    if (trait && traitPays(outlook, moves, plan, random)) return trait;

    const isHeldUp =
      plan.move.kind === "wait" &&
      neighbours(whereIs(me)).some((cell) => occupantAt(view, cell)?.kind === "champion");
    const hasTime = view.round <= view.roundLimit / 3;
    const whim = isHeldUp ? GIVES_WAY : hasTime ? strays : 0;
    const isSafe = ({ price }: Choice): boolean => price - plan.price < CERTAIN_DEATH / 2;
    const steps = choices.filter((choice) => choice.move.kind === "step" && isSafe(choice));
    if (whim > 0 && steps.length > 0 && random.below(100) < whim) return pick(random, steps).move;
    return afterDrinking(mover, plan.move);
  };
}
