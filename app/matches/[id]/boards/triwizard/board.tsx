"use client";

import type { ReactNode } from "react";
import type { TriwizardMove } from "@/lib/games/triwizard/moves";
import { narrate } from "@/lib/games/triwizard/narrate";
import type { TriwizardView } from "@/lib/games/triwizard/view";
import type { BoardProps } from "../board-props";
import { Commentary } from "../commentary";

export function TriwizardBoard({
  view,
  legalMoves,
  onMove,
}: BoardProps<TriwizardView, TriwizardMove>): ReactNode {
  return (
    <section aria-label="Board" className="night baize grid gap-3 p-3">
      <Commentary>
        {view.events
          .slice(-2)
          .map((event) => narrate(event, view))
          .join(" ")}
      </Commentary>
      {legalMoves
        .filter(({ kind }) => kind !== "cast")
        .map((move) => (
          <button key={JSON.stringify(move)} type="button" className="btn" onClick={() => onMove(move)}>
            {Object.values(move).join(" ")}
          </button>
        ))}
    </section>
  );
}
