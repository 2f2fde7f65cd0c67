import { rivalOf, type Starter, type Withdrawn } from "../duel";
import type { Seat } from "../rules";
import type { Slot } from "./numbers";

export const FORMATS = ["classic", "duel"] as const;
export type Format = (typeof FORMATS)[number];

export interface DigitsOptions {
  format: Format;
  /** Null draws one. */
  target: number | null;
  starter: Starter;
}

export interface DigitsMove {
  digit: number;
  slot: Slot;
}

export interface DigitsState {
  format: Format;
  target: number;
  starter: Seat;
  /** Every move so far, through all rounds. */
  placed: DigitsMove[];
  withdrawn: Withdrawn | null;
}

export const MOVES_IN_ROUND = 6;

export function roundsIn(format: Format): number {
  return format === "duel" ? 2 : 1;
}

/** Whoever closes the first round opens the second, and so moves twice running. */
export function seatOfMove(starter: Seat, index: number): Seat {
  const opener = index < MOVES_IN_ROUND ? starter : rivalOf(starter);
  return index % 2 === 0 ? opener : rivalOf(opener);
}

export function seatToMove({ format, starter, placed, withdrawn }: DigitsState): Seat | null {
  const over = withdrawn !== null || placed.length === roundsIn(format) * MOVES_IN_ROUND;
  return over ? null : seatOfMove(starter, placed.length);
}
