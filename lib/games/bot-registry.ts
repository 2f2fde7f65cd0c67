import type { Bot, BotLevel } from "./bot";
import type { GameId } from "./catalogue";
import { digitsBots } from "./digits/bots";
import type { Random } from "./random";
import { treasureBots } from "./treasure/bots";
import { botEntrant, triwizardBots } from "./triwizard/bots";

export interface GameBots {
  levels: Record<BotLevel, Bot<never, unknown>>;
  /** What a bot asks for when it takes a seat, in a game that has entrants. */
  entrant?(random: Random): unknown;
}

export const BOTS: Record<GameId, GameBots> = {
  digits: { levels: digitsBots },
  treasure: { levels: treasureBots },
  triwizard: { levels: triwizardBots, entrant: botEntrant },
};

/** `view` is the mover's view of a match of that game. */
export function botMove(game: GameId, level: BotLevel, view: unknown, random: Random): unknown {
  return BOTS[game].levels[level](view as never, random);
}
