"use client";

import dynamic from "next/dynamic";
import type { ReactElement } from "react";
import type { ReportProps } from "./report-props";

// Each brings its own board and solver, so each loads only when it is drawn.
const DigitsReport = dynamic(() => import("./duel/digits").then((report) => report.DigitsReport));
const TreasureReport = dynamic(() => import("./duel/treasure").then((report) => report.TreasureReport));
const TournamentReport = dynamic(() =>
  import("./tournament/report").then((report) => report.TournamentReport),
);

export function Report({ analysis, ...props }: ReportProps): ReactElement {
  switch (analysis.game) {
    case "digits":
      return <DigitsReport {...props} analysis={analysis} />;
    case "treasure":
      return <TreasureReport {...props} analysis={analysis} />;
    case "triwizard":
      return <TournamentReport {...props} analysis={analysis} />;
  }
}
