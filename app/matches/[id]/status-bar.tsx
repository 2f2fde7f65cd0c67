import type { ReactNode } from "react";
import { Icon } from "@/app/_ui/icon";
import { Notice } from "@/app/_ui/notice";
import { Seal } from "@/app/_ui/seal";
import { Gain } from "@/app/players/rating";
import type { Match } from "@/lib/matches/match";
import { headlineOf, namesOf } from "../words";
import type { Saving } from "./use-moves";

function SaveProblem({ saving }: { saving: Saving }): ReactNode {
  if (saving.state !== "refused" && saving.state !== "unsaved") return null;
  return (
    // Stuck to the top, since on a phone the board's controls can be a screen away.
    <Notice
      tone="bad"
      className="sticky top-2 z-20 flex flex-wrap items-center justify-between gap-2 shadow-lg"
    >
      <span>
        <strong>{saving.state === "unsaved" ? "Your move is not saved." : "Move refused."}</strong>{" "}
        {saving.problem.message}
      </span>
      {saving.state === "unsaved" && (
        <button type="button" className="btn btn-small" onClick={saving.retry}>
          Try again
        </button>
      )}
    </Notice>
  );
}

/** Whose turn it is or who won, and what became of the viewer's last move. */
export function StatusBar({ match, saving }: { match: Match; saving: Saving }): ReactNode {
  const seat = match.outcome ? match.outcome.winner : match.toMove;
  const change = match.you === null ? null : match.players[match.you]?.ratingChange;
  const yours = match.you !== null && seat === match.you;
  return (
    <>
      <div
        className={`card flex min-h-13 items-center gap-2 px-3 py-1.5 transition ${yours ? "border-brass ring-2 ring-brass/40" : ""}`}
      >
        {seat !== null && (
          <Seal key={seat} seat={seat} name={namesOf(match)[seat] ?? ""} className="size-9 animate-settle" />
        )}
        <h2 aria-live="polite" aria-atomic className="min-w-0 text-xl sm:text-2xl">
          {headlineOf(match)}
        </h2>
        {change && (
          <p className="whitespace-nowrap">
            <Gain points={change.after - change.before} />
          </p>
        )}
        <p role="status" className="ml-auto flex items-center gap-1 text-sm whitespace-nowrap text-muted">
          {match.you === null && (
            <>
              <Icon name="eye" /> Watching
            </>
          )}
          {saving.state === "saving" && "Saving…"}
          {saving.state === "saved" && (
            <>
              <Icon name="check" className="size-4 text-good" /> Move saved
            </>
          )}
        </p>
      </div>
      <SaveProblem saving={saving} />
    </>
  );
}
