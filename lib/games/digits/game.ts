import { z } from "zod";
import { rivalOf } from "../duel";
import { DUEL_SEATS, noEntrantSchema, STARTER_NOT_RATED, starterSchema } from "../duel-requests";
import type { Game } from "../game";
import { SLOTS, TARGETS } from "./numbers";
import { digitsRules } from "./rules";
import { FORMATS, type DigitsMove, type DigitsOptions, type DigitsState } from "./state";
import type { DigitsView } from "./view";

const TARGET_RULE = `The target is a whole number from ${TARGETS.lowest} to ${TARGETS.highest}.`;

const optionsSchema = z.strictObject({
  format: z.enum(FORMATS, "The format is classic or duel.").default("duel"),
  target: z.int(TARGET_RULE).min(TARGETS.lowest).max(TARGETS.highest).nullable().default(null),
  starter: starterSchema,
});

export const digits: Game<DigitsOptions, null, DigitsState, DigitsMove, DigitsView> = {
  rules: digitsRules,
  olderRules: [],
  seats: DUEL_SEATS,

  optionsSchema,
  moveSchema: z.strictObject({
    digit: z.int("The digit is a whole number from 1 to 9.").min(1).max(9),
    slot: z.enum(SLOTS, "The slot is hundreds, tens or ones."),
  }),
  entrantSchema: () => noEntrantSchema,
  stored: { options: optionsSchema, entrant: z.null() },

  publicOptions: (options) => ({ ...options }),
  rematchOptions: (options, { starter }, newSeat) => ({ ...options, starter: newSeat(rivalOf(starter)) }),
  whyUnrated({ format, target, starter }) {
    if (format === "classic") return "Whoever starts a classic match can force a win, so it is never rated.";
    if (target !== null) return "A rated match draws its target at random.";
    return starter === null ? null : STARTER_NOT_RATED;
  },
  whyPassAndPlayOnly: () => null,
};
