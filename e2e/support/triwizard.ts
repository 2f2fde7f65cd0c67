import {
  CELLS,
  cellIndex,
  cellLabel,
  distance,
  findAt,
  neighbours,
  sameCell,
  waysTowards,
} from "../../lib/games/triwizard/grid";
import { landingOf, targetOf } from "../../lib/games/triwizard/moves";
import { hasSearched } from "../../lib/games/triwizard/sight";
import { merpeopleDamageAt } from "../../lib/games/triwizard/threats";
import { traitOf } from "../../lib/games/triwizard/traits";

/** The cheapest way to every cell, counting steps, wounds and what must be broken or waited for. */
function routesFrom(view, here) {
  const rivals = view.champions.flatMap(({ cell }) => cell ?? []);
  const toll = (cell) =>
    1 +
    merpeopleDamageAt(view, cell) / 25 +
    (findAt(view.obstacles, cell) ? 12 : 0) +
    (findAt(rivals, cell) ? 4 : 0);
  const routes = new Map([[cellIndex(here), { cost: 0, first: null }]]);
  const queue = [here];
  for (const cell of queue) {
    const { cost, first } = routes.get(cellIndex(cell));
    for (const next of neighbours(cell).filter((each) => !findAt(view.walls, each))) {
      if (cost + toll(next) >= (routes.get(cellIndex(next))?.cost ?? Infinity)) continue;
      routes.set(cellIndex(next), { cost: cost + toll(next), first: first ?? next });
      queue.push(next);
    }
  }
  return routes;
}

/** The next cell on the way to the goal, or else to the best place from which to look for it. */
function nextCell(view, here) {
  const { knowledge, egg, walls, sight } = view;
  const routes = routesFrom(view, here);
  const goal = egg ?? knowledge.sighted.find(({ kind }) => kind !== "potion");
  if (goal) return routes.get(cellIndex(goal))?.first;
  const suspects = CELLS.filter(
    (cell) =>
      !hasSearched(knowledge, cell) &&
      !findAt(walls, cell) &&
      !findAt(view.obstacles, cell) &&
      knowledge.hints.every((hint) => `${waysTowards(hint, cell)}` === `${hint.directions}`),
  );
  const worth = (cell) =>
    suspects.filter((other) => distance(cell, other) <= sight).length /
    (routes.get(cellIndex(cell)).cost + 1);
  const [best] = CELLS.filter((cell) => routes.get(cellIndex(cell))?.first).sort(
    (a, b) => worth(b) - worth(a),
  );
  return best && routes.get(cellIndex(best)).first;
}

/** A move that keeps the champion alive and gets on with the task. */
export function carefulMove({ view, legalMoves }) {
  const champion = view.champions[view.you];
  const spellOf = (move) => champion.spells.find(({ id }) => id === move.spell);
  const next = nextCell(view, champion.cell);
  const onward = legalMoves.filter((move) => next && sameCell(targetOf(view, move), next));
  const wishes = [
    traitOf(champion, view.task).kind === "hint" && legalMoves.find(({ kind }) => kind === "trait"),
    champion.ip < champion.house.ip / 2 && legalMoves.find(({ kind }) => kind === "drink"),
    champion.hp < champion.house.hp / 2 &&
      merpeopleDamageAt(view, champion.cell) === 0 &&
      legalMoves.find((move) => spellOf(move)?.kind === "healing"),
    onward.find(({ kind }) => kind === "step"),
    next && findAt(view.obstacles, next) && onward.find(({ kind }) => kind === "cast"),
    // Two champions face to face would otherwise wait for each other for ever.
    view.turn % 3 === 0 && legalMoves.find(({ kind }) => kind === "step"),
  ];
  return wishes.find(Boolean) ?? { kind: "wait" };
}

export const boardOn = (page) => page.getByRole("region", { name: "Board", exact: true });

/** By its label's start, which is quicker to find among a hundred than its role. */
export const cellOn = (page, cell) => page.locator(`[role=grid] [aria-label^="${cellLabel(cell)}:"]`);

export const actionOn = (page, name) =>
  page.getByRole("group", { name: "Actions" }).getByRole("button", { name, exact: true });

/** Makes a move as a player with a mouse would. */
export async function press(page, view, move) {
  const champion = view.champions[view.you];
  const pressLit = (cell) => cellOn(page, cell).and(page.locator('[aria-label*=". "]')).click();
  if (move.kind === "wait") return actionOn(page, "Wait").click();
  if (move.kind === "drink")
    return page.getByRole("button", { name: new RegExp(`^Drink ${move.potion}`, "i") }).click();
  if (move.kind === "cast")
    await actionOn(page, champion.spells.find(({ id }) => id === move.spell).name).click();
  else if (move.kind !== "step") await actionOn(page, traitOf(champion, view.task).name).click();
  if (move.kind !== "trait") await pressLit(targetOf(view, move));
  if (move.send) await pressLit(landingOf(view, move));
}
