import type { ComponentType } from "react";
import type { GameId } from "@/lib/games/catalogue";
import { DigitsCover } from "./_digits/cover";
import { TreasureCover } from "./_treasure/cover";
import { TriwizardCover } from "./_triwizard/cover";

/** How a game is shown outside a match. */
export interface Presentation {
  tagline: string;
  /** Who plays, and for how long. */
  facts: string;
  /** A picture that fills its box. */
  Cover: ComponentType;
}

export const PRESENTATIONS: Record<GameId, Presentation> = {
  triwizard: {
    tagline: "Slip past a dragon, search a lake full of merpeople, and race through the maze to the cup.",
    facts: "1 to 4 players · 3 tasks",
    Cover: TriwizardCover,
  },
  digits: {
    tagline:
      "Draft three digits from one pool, and land as close to the target as you dare without going over.",
    facts: "2 players · 12 moves",
    Cover: DigitsCover,
  },
  treasure: {
    tagline: "Every hole you dig tells how far away the treasure lies. It tells your rival too.",
    facts: "2 players · a few digs",
    Cover: TreasureCover,
  },
};
