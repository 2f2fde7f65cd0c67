import { cellLabel } from "./grid";
import type { TreasureMove } from "./state";

export function treasureMoveWords(move: TreasureMove): string {
  return move.kind === "pass" ? "pass" : `${move.kind} ${cellLabel(move)}`;
}
