import { z } from "zod";
import { rivalOf } from "../duel";
import { DUEL_SEATS, noEntrantSchema, STARTER_NOT_RATED, starterSchema } from "../duel-requests";
import type { Game } from "../game";
import { onGrid, SIZES } from "./grid";
import { treasureRules } from "./rules";
import type { TreasureMove, TreasureOptions, TreasureState, TreasureView } from "./state";

const cell = { row: z.int("The row is a whole number."), col: z.int("The column is a whole number.") };

const optionsSchema = z
  .strictObject({
    size: z.literal(SIZES, "The size is 5 or 7.").default(5),
    daring: z.boolean("Daring is true or false.").default(false),
    starter: starterSchema,
    treasure: z.strictObject(cell).nullable().default(null),
  })
  .superRefine(({ treasure, size }, context) => {
    if (!treasure || onGrid(treasure, size)) return;
    const message = `The treasure's row and column run from 1 to ${size}.`;
    context.addIssue({ code: "custom", path: ["treasure"], message });
  });

export const treasure: Game<TreasureOptions, null, TreasureState, TreasureMove, TreasureView> = {
  rules: treasureRules,
  olderRules: [],
  seats: DUEL_SEATS,

  optionsSchema,
  moveSchema: z.discriminatedUnion(
    "kind",
    [
      z.strictObject({ kind: z.enum(["dig", "claim"]), ...cell }),
      z.strictObject({ kind: z.literal("pass") }),
    ],
    "A move's kind is dig, claim or pass.",
  ),
  entrantSchema: () => noEntrantSchema,
  stored: { options: optionsSchema, entrant: z.null() },

  publicOptions: ({ size, daring, starter }) => ({ size, daring, starter }),
  rematchOptions: (options, { hunt }, newSeat) => ({
    ...options,
    starter: newSeat(rivalOf(hunt.starter)),
    treasure: null,
  }),
  whyUnrated({ daring, starter }) {
    if (daring) return "A daring match is a gamble, so it is never rated.";
    return starter === null ? null : STARTER_NOT_RATED;
  },
  whyPassAndPlayOnly: ({ treasure }) =>
    treasure ? "Only a pass-and-play match may choose where the treasure lies." : null,
};
