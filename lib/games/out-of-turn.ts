import type { Refusal } from "./rules";

// Apart from the referee, so that a board can give these without loading the hash behind the draws.
export const NOT_YOUR_TURN: Refusal = { code: "not_your_turn", message: "It is not your turn." };
export const OUT_OF_PLAY: Refusal = { code: "out_of_play", message: "You are no longer in play." };
