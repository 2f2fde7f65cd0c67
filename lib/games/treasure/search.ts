import { cellsOf, clueAt, type Cell, type Size } from "./grid";

/**
 * The cells that may hold the treasure. All are equally likely, so a value is a whole number: for how
 * many of them the mover wins.
 */
interface Field {
  cells: number[];
  /** By the number of cells dug. */
  wins: number[];
  digs: Digs | null;
}

interface Digs {
  /** The digs that tell something, each as the fields that its clues leave. */
  telling: Field[][];
  /** How many cells show one clue wherever the treasure is. Every dug cell is among them. */
  idle: number;
}

/** Counts the cells of `possible` for which the mover wins, once `dug` cells are dug. */
export interface Search {
  beforeDig(possible: readonly Cell[], dug: number): number;
  /** The mover has just dug and seen a clue. */
  afterDig(possible: readonly Cell[], dug: number): number;
}

/** The eight ways to turn and flip the grid. */
function imagesOf({ row, col }: Cell, size: Size): Cell[] {
  return [row, size + 1 - row].flatMap((a) =>
    [col, size + 1 - col].flatMap((b) => [
      { row: a, col: b },
      { row: b, col: a },
    ]),
  );
}

/** Expectimax. It remembers each field that it meets, of which a grid has only so many. */
export function newSearch(size: Size, daring: boolean): Search {
  const grid = cellsOf(size);
  const indexOf = ({ row, col }: Cell): number => (row - 1) * size + col - 1;
  const clues = grid.map((dug) => grid.map((treasure) => clueAt(dug, treasure, size)));
  // A double holds 53 bits exactly, so a set of cells is the sum of its bits.
  const bits = grid.map((_, index) => 2 ** index);
  const images = grid.map((cell) => imagesOf(cell, size).map((image) => 2 ** indexOf(image)));
  const fields = new Map<number, Field>();

  /** Mirror images share one field, filed under the lowest of their keys. */
  function fieldOf(cells: number[]): Field {
    let lowest = Infinity;
    for (let turn = 0; turn < 8; turn++) {
      let key = 0;
      for (const cell of cells) key += images[cell]?.[turn] ?? 0;
      lowest = Math.min(lowest, key);
    }
    const field = fields.get(lowest) ?? { cells, wins: [], digs: null };
    fields.set(lowest, field);
    return field;
  }

  function digsIn({ cells }: Field): Digs {
    const digs: Digs = { telling: [], idle: 0 };
    const keys = new Float64Array(size + 1);
    for (const shown of clues) {
      keys.fill(0);
      for (const cell of cells) {
        const clue = shown[cell] ?? 0;
        keys[clue] = (keys[clue] ?? 0) + (bits[cell] ?? 0);
      }
      const parts: Field[] = [];
      for (let clue = 1; clue <= size; clue++) {
        const key = keys[clue];
        if (!key) continue;
        let part = fields.get(key);
        if (!part) fields.set(key, (part = fieldOf(cells.filter((cell) => shown[cell] === clue))));
        parts.push(part);
      }
      const hit = keys[0] ? 1 : 0;
      if (hit + parts.length === 1) digs.idle++;
      else digs.telling.push(parts);
    }
    return digs;
  }

  function afterDig(field: Field, dug: number): number {
    const handingOver = field.cells.length - beforeDig(field, dug);
    // A claim is right for exactly one cell.
    return daring ? Math.max(1, handingOver) : handingOver;
  }

  function beforeDig(field: Field, dug: number): number {
    const count = field.cells.length;
    if (count === 1) return 1;
    const known = field.wins[dug];
    if (known !== undefined) return known;

    const { telling, idle } = (field.digs ??= digsIn(field));
    let best = idle > dug ? afterDig(field, dug + 1) : 0;
    for (const parts of telling) {
      // Counts down from winning everywhere, to give up on a dig as soon as it cannot be the best.
      let wins = count;
      for (const part of parts) {
        wins -= part.cells.length - afterDig(part, dug + 1);
        if (wins <= best) break;
      }
      best = Math.max(best, wins);
    }
    return (field.wins[dug] = best);
  }

  return {
    beforeDig: (possible, dug) => beforeDig(fieldOf(possible.map(indexOf)), dug),
    afterDig: (possible, dug) => afterDig(fieldOf(possible.map(indexOf)), dug),
  };
}
