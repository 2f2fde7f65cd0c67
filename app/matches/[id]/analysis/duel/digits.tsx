import type { ReactNode } from "react";
import type { AnalysisOf } from "@/lib/games/analysis-registry";
import { rankDigits } from "@/lib/games/digits/analysis";
import type { DigitsMove } from "@/lib/games/digits/state";
import type { DigitsView } from "@/lib/games/digits/view";
import { digitsMoveWords } from "@/lib/games/digits/words";
import { DigitsBoard } from "../../boards/digits/board";
import type { ReportProps } from "../report-props";
import { DuelReport } from "./duel-report";
import type { Lens } from "./lens";

const LENS: Lens<DigitsView, DigitsMove> = {
  rank: rankDigits,
  moveWords: digitsMoveWords,
  valueWords: (margin) =>
    margin === 0 ? "a draw" : `a ${margin > 0 ? "win" : "loss"} by ${Math.abs(margin)}`,
  standingWords: (margin, names) =>
    margin === 0
      ? "level, with best play"
      : `${names[margin > 0 ? 0 : 1]} is ahead by ${Math.abs(margin)}, with best play`,
  key: "A move’s worth is how the match ends if both sides play perfectly after it: the gap between their misses.",
};

export function DigitsReport(props: ReportProps<AnalysisOf<"digits">>): ReactNode {
  return <DuelReport {...props} lens={LENS} board={(board) => <DigitsBoard {...board} />} />;
}
