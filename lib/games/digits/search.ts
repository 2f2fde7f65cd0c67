import { missOf, SLOTS, type Slots } from "./numbers";

const PLACES = [100, 10, 1];

/** A number in the making: the sum of its digits so far, and a bit for each place still open. */
function packed(slots: Slots): [sum: number, open: number] {
  let [sum, open] = [0, 0];
  SLOTS.forEach((slot, index) => {
    const digit = slots[slot];
    if (digit === null) open |= 1 << index;
    else sum += digit * (PLACES[index] ?? 0);
  });
  return [sum, open];
}

/** Negamax with alpha-beta pruning. `pool` has bit `d` set while the digit `d` is free. */
function search(
  target: number,
  pool: number,
  mine: number,
  myOpen: number,
  theirs: number,
  theirOpen: number,
  alpha: number,
  beta: number,
): number {
  if (myOpen === 0) return missOf(theirs, target) - missOf(mine, target);
  for (let bit = 1, place = 100; bit <= myOpen; bit <<= 1, place = (place / 10) | 0) {
    if (!(myOpen & bit)) continue;
    // The digit that just fits is usually best, and trying it first prunes most.
    const fitting = Math.max(1, Math.min(9, ((target - mine) / place) | 0));
    for (let tried = 0; tried < 9; tried++) {
      const digit = tried < fitting ? fitting - tried : tried + 1;
      if (!(pool & (1 << digit))) continue;
      const left = pool ^ (1 << digit);
      const sum = mine + digit * place;
      const value = 0 - search(target, left, theirs, theirOpen, sum, myOpen ^ bit, 0 - beta, 0 - alpha);
      if (value >= beta) return value;
      if (value > alpha) alpha = value;
    }
  }
  return alpha;
}

/** Beyond any margin, yet a small integer, which keeps the search out of floating point. */
const UNBOUNDED = 10_000;

/** The waiting player's miss less the mover's, at the end of a round that both play perfectly from here. */
export function roundMargin(target: number, pool: readonly number[], mover: Slots, waiting: Slots): number {
  const bits = pool.reduce((set, digit) => set | (1 << digit), 0);
  return search(target, bits, ...packed(mover), ...packed(waiting), -UNBOUNDED, UNBOUNDED);
}
