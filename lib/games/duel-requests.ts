import { z } from "zod";
import type { Game } from "./game";

export const DUEL_SEATS: Game["seats"] = { min: 2, max: 2, usual: 2 };

export const STARTER_NOT_RATED = "A rated match tosses a coin for who starts.";

export const starterSchema = z
  .literal([0, 1], "The starter is seat 0 or seat 1; leave it out to toss a coin.")
  .nullable()
  .default(null);

/** Duellists bring nothing to the table. */
export const noEntrantSchema = z
  .strictObject({}, "This game takes no entrant.")
  .nullish()
  .transform(() => null);
