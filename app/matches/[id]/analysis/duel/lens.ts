import type { Graded } from "@/lib/games/analysis";

/** How one duel's moves are valued, and put into words. */
export interface Lens<View, Move> {
  rank(view: View): Graded<Move>[];
  moveWords(move: Move): string;
  /** What a value means for the mover, in a few words. */
  valueWords(value: number): string;
  /** What a point of the chart means. */
  standingWords(value: number, names: string[]): string;
  /** What the values are, for a newcomer. */
  key: string;
}
