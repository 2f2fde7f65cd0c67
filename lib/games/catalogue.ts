/** The games by name alone, light enough for any page to load. */
export const GAME_IDS = ["triwizard", "digits", "treasure"] as const;
export type GameId = (typeof GAME_IDS)[number];

export const GAME_NAMES: Record<GameId, string> = {
  triwizard: "Triwizard Tournament",
  digits: "Digits Duel",
  treasure: "Treasure Hunt Duel",
};

export function isGameId(id: unknown): id is GameId {
  return GAME_IDS.some((known) => known === id);
}
