import { useMutation } from "@tanstack/react-query";
import { useEffect } from "react";
import { answerTo, OUTDATED, UNREACHABLE, type Answer } from "@/app/_ui/answer";
import type { Problem } from "@/lib/errors";
import type { Match } from "@/lib/matches/match";
import { moveAction } from "../actions";
import type { LiveCopy } from "./use-match";

export type Saving =
  | { state: "idle" | "saving" | "saved" }
  | { state: "refused"; problem: Problem }
  | { state: "unsaved"; problem: Problem; retry(): void };

export interface Moves {
  saving: Saving;
  play(move: unknown): void;
}

/** Failures after which the same move may still go through. */
const PASSING = [UNREACHABLE.code, "unavailable", "internal"];

function savingAfter({ problem }: Answer<Match>, retry: () => void): Saving {
  if (!problem || problem.code === "already_played") return { state: "saved" };
  if (problem === OUTDATED) return { state: "unsaved", problem, retry: () => location.reload() };
  return PASSING.includes(problem.code)
    ? { state: "unsaved", problem, retry }
    : { state: "refused", problem };
}

/** Sends moves, and knows what became of the last one. */
export function useMoves({ match, accept, refresh }: LiveCopy): Moves {
  const { mutate, data, variables, isPending } = useMutation({
    mutationFn: (request: { version: number; move: unknown }) => answerTo(moveAction(match.id, request)),
    onSuccess: (answer) => (answer.problem ? refresh() : accept(answer.value)),
    // Never queued while offline: the player must hear that it is not saved.
    networkMode: "always",
  });

  // A retry names the same version, so the server applies the move once at most. When the match has
  // moved on, one can change nothing, and settles whether the move whose answer was lost got through.
  const movedOn = variables !== undefined && match.version > variables.version;
  const inDoubt = movedOn && data?.problem === UNREACHABLE;
  useEffect(() => {
    if (!inDoubt) return;
    const timer = setTimeout(() => mutate(variables), 500);
    return () => clearTimeout(timer);
  }, [inDoubt, mutate, variables]);

  return {
    saving: data ? savingAfter(data, () => mutate(variables)) : { state: isPending ? "saving" : "idle" },
    play(move) {
      // The poll can bring a move's result before its own answer does.
      if (!isPending || movedOn) mutate({ version: match.version, move });
    },
  };
}
