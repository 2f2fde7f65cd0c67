import type { Rules } from "../rules";
import type { TriwizardEntrant } from "./champion";
import { legalMoves, whyNotMove } from "./legal";
import type { TriwizardMove } from "./moves";
import { setup } from "./opening";
import { outcomeOf } from "./placings";
import type { TriwizardOptions, TriwizardState } from "./state";
import { play, withdraw } from "./turn";
import { viewOf, type TriwizardView } from "./view";

export const triwizardRules: Rules<
  TriwizardOptions,
  TriwizardEntrant,
  TriwizardState,
  TriwizardMove,
  TriwizardView
> = {
  version: 1,
  setup,
  chosen: ({ maze }) => (maze ? ["the maze"] : []),
  toMove: ({ tournament }) => tournament.toMove,
  turn: ({ tournament }) => tournament.turn,
  inPlay({ tournament }, seat) {
    const status = tournament.champions[seat]?.status;
    return status === "playing" || status === "qualified";
  },
  view: (state, seat) => viewOf(state, seat, state.tournament.ending !== null),
  reveal: (state) => viewOf(state, null, true),
  legalMoves,
  whyNot: (view, move) =>
    whyNotMove(view, move) ?? {
      code: "malformed",
      message: "Send the move just as the legal moves list it.",
    },
  play,
  withdraw,
  outcome: ({ tournament }) => outcomeOf(tournament),
};
