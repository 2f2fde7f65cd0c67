import type { Random } from "./random";
import type { Outcome, Seat, Withdrawal } from "./rules";

/** A seat, or null to toss a coin. */
export type Starter = Seat | null;

export interface Withdrawn {
  seat: Seat;
  cause: Withdrawal;
}

export function rivalOf(seat: Seat): Seat {
  return 1 - seat;
}

export function settleStarter(starter: Starter, random: Random): Seat {
  return starter ?? random.below(2);
}

export function wonBy(winner: Seat, reason: string): Outcome {
  return { winner, places: winner === 0 ? [1, 2] : [2, 1], reason };
}

export function forfeitedBy({ seat, cause }: Withdrawn): Outcome {
  return wonBy(rivalOf(seat), cause);
}

/** The names of those options that are set, where null leaves one to the seed. */
export function chosenAmong(options: Record<string, unknown>): string[] {
  return Object.keys(options).filter((name) => options[name] !== null);
}
