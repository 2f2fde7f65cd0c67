import { whereIs } from "../board";
import type { Champion } from "../champion";
import { cellIndex, findAt, sameCell, type Cell } from "../grid";
import { fireChanceAt, isShielded } from "../threats";
import type { TriwizardView } from "../view";
import { CERTAIN_DEATH, GOAL_REACHED, IP_PRICE, peril } from "./prices";
import { groundOf } from "./rivals";
import { planRoutes, type Ground, type Routes, type Traveller } from "./routes";
import { aimsOf, foragingAims, knownGoal, read } from "./search";

/** What a bot makes of its view, before it weighs its moves. */
export interface Outlook extends Traveller {
  /** 1 prices danger in full, and 0 heeds only certain death. */
  caution: number;
  ground: Ground;
  routes: Routes;
}

/** Even a bite that is no danger yet is worth a short way round. */
const BITE_PRICE = 1 / 250;

export function hurtAt(view: TriwizardView, hp: number, caution: number): (damage: number) => number {
  const now = peril(view, hp, 0);
  return (damage) =>
    damage >= hp ? CERTAIN_DEATH : caution * (peril(view, hp - damage, 0) - now + damage * BITE_PRICE);
}

export function outlookOf(view: TriwizardView, me: Champion, caution: number): Outlook {
  const ground = groundOf(view);
  const traveller = { view, me, aims: aimsOf(view), hurt: hurtAt(view, me.hp, caution) };
  const outlook = { ...traveller, caution, ground, routes: planRoutes(traveller, ground) };
  const isShutIn = ({ toGo }: Routes): boolean => read(toGo, cellIndex(whereIs(me))) >= CERTAIN_DEATH;
  if (!isShutIn(outlook.routes)) return outlook;
  // Set above the price of any open way, so that a spell which opens one is still worth casting.
  const aims = foragingAims(view).map((turns) => turns + CERTAIN_DEATH / 2);
  traveller.aims.forEach((turns, index) => (aims[index] = Math.min(turns, read(aims, index))));
  return { ...outlook, aims, routes: planRoutes({ ...traveller, aims }, ground) };
}

export interface Stop {
  cell: Cell;
  hp: number;
  routes: Routes;
}

/** The price of being on a cell after this move: what strikes there, the way on, and the danger along it. */
export function priceOfStop({ view, caution }: Outlook, { cell, hp, routes }: Stop): number {
  const goal = knownGoal(view);
  if (goal && sameCell(cell, goal)) return GOAL_REACHED;
  const toGo = read(routes.toGo, cellIndex(cell));
  const thing = findAt(view.knowledge?.sighted ?? [], cell);
  const price = toGo - (thing?.kind === "potion" ? thing.potion.ip * IP_PRICE : 0);
  const isStruck = view.movesLeft === 1 && !isShielded(view);

  const bite = isStruck ? read(routes.bites, cellIndex(cell)) : 0;
  const fire = isStruck ? fireChanceAt(view, cell) : 0;
  const danger = (1 - fire) * peril(view, hp, toGo) + fire * peril(view, hp - view.fireDamage, toGo);
  return price + caution * danger + hurtAt(view, hp, caution)(bite);
}
