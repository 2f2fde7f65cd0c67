import type { Outcome, Seat } from "@/lib/games/rules";

export const RESULTS = ["win", "draw", "loss"] as const;

/** "played" is for pass-and-play, where one person had every side. */
export type Result = (typeof RESULTS)[number] | "played";

/** A first place that is shared, or that found no cup, is a draw; alone and without the cup is a loss. */
export function resultOf({ winner, places }: Outcome, seat: Seat): (typeof RESULTS)[number] {
  if (winner === seat) return "win";
  return places.length > 1 && places[seat] === 1 ? "draw" : "loss";
}
