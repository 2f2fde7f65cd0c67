import { z } from "zod";
import type { User } from "@/lib/accounts/user";
import { Refused } from "@/lib/errors";
import { GAME_IDS, GAME_NAMES, type GameId } from "@/lib/games/catalogue";
import { GAMES } from "@/lib/games/registry";
import { parseInput } from "@/lib/input";

/** What a match is to be, settled before anyone sits down. */
export interface Terms {
  game: GameId;
  options: unknown;
  seatCount: number;
  passAndPlay: boolean;
  rated: boolean;
}

const termsSchema = z.object({
  game: z.enum(GAME_IDS),
  options: z.unknown().optional(),
  seats: z.int().nullish(),
  passAndPlay: z.boolean().default(false),
  rated: z.boolean().default(false),
});

function refuse(field: string, code: string, message: string): never {
  throw new Refused("illegal", { code, message, field });
}

export function whyUnrated(
  { game, options, seatCount, passAndPlay }: Terms,
  user: User | null,
): string | null {
  if (passAndPlay) return "A pass-and-play match is never rated.";
  if (seatCount < 2) return "A rated match needs at least two players.";
  if (user?.kind !== "member") return "Rated matches are for players with an account.";
  return GAMES[game].whyUnrated(options);
}

export function readTerms(user: User | null, request: unknown): Terms {
  const { game, passAndPlay, rated, ...asked } = parseInput(termsSchema, request);
  const { optionsSchema, seats, whyPassAndPlayOnly } = GAMES[game];
  const options = parseInput(optionsSchema, asked.options ?? {}, "options");
  const terms = { game, options, seatCount: asked.seats ?? seats.usual, passAndPlay, rated };

  if (terms.seatCount < seats.min || terms.seatCount > seats.max) {
    const allowed = seats.min === seats.max ? seats.max : `${seats.min} to ${seats.max}`;
    refuse("seats", "invalid_input", `${GAME_NAMES[game]} has ${allowed} seats.`);
  }
  const notOnline = passAndPlay ? null : whyPassAndPlayOnly(options);
  if (notOnline) refuse("options", "pass_and_play_only", notOnline);
  const notRated = rated ? whyUnrated(terms, user) : null;
  if (notRated) refuse("rated", "cannot_be_rated", notRated);
  return terms;
}
