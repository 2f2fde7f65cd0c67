import type { GameId } from "./catalogue";
import { digits } from "./digits/game";
import type { Game } from "./game";
import type { Rules } from "./rules";
import { treasure } from "./treasure/game";
import { triwizard } from "./triwizard/game";

export const GAMES: Record<GameId, Game> = { triwizard, digits, treasure };

export function rulesFor(game: GameId, version: number): Rules {
  const { rules, olderRules } = GAMES[game];
  const found = [rules, ...olderRules].find((candidate) => candidate.version === version);
  if (!found) throw new RangeError(`This release has no version ${version} of the ${game} rules.`);
  return found;
}
