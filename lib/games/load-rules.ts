import type { GameId } from "./catalogue";
import type { Rules } from "./rules";

const LOADERS: Record<GameId, () => Promise<Rules[]>> = {
  digits: async () => [(await import("./digits/rules")).digitsRules],
  treasure: async () => [(await import("./treasure/rules")).treasureRules],
  triwizard: async () => [(await import("./triwizard/rules")).triwizardRules],
};

/** For browsers: fetches one game's rules alone, where the registry would bring all of them and their parsers. */
export async function loadRules(game: GameId, version: number): Promise<Rules> {
  const rules = (await LOADERS[game]()).find((candidate) => candidate.version === version);
  if (!rules) throw new RangeError(`This page has no version ${version} of the ${game} rules.`);
  return rules;
}
