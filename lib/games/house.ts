export const LINEAGES = ["gryffindor", "slytherin", "hufflepuff", "ravenclaw"] as const;
export type Lineage = (typeof LINEAGES)[number];

/** The names of the parts that a crest is drawn from. */
export interface Crest {
  shield: string;
  division: string;
  charge: string;
}

/** What a match keeps of a house, so that editing the house never changes the match. */
export interface HouseCopy {
  id: string;
  name: string;
  lineage: Lineage;
  hp: number;
  ip: number;
  /** `#rrggbb` each. */
  colours: { field: string; metal: string };
  crest: Crest;
}

export const FOUR_HOUSES: Record<Lineage, HouseCopy> = {
  gryffindor: {
    id: "gryffindor",
    name: "Gryffindor",
    lineage: "gryffindor",
    hp: 900,
    ip: 500,
    colours: { field: "#9b2226", metal: "#e9c46a" },
    crest: { shield: "heater", division: "chevron", charge: "flame" },
  },
  slytherin: {
    id: "slytherin",
    name: "Slytherin",
    lineage: "slytherin",
    hp: 850,
    ip: 550,
    colours: { field: "#1b5e40", metal: "#d5dbdb" },
    crest: { shield: "heater", division: "bend", charge: "serpent" },
  },
  hufflepuff: {
    id: "hufflepuff",
    name: "Hufflepuff",
    lineage: "hufflepuff",
    hp: 1000,
    ip: 450,
    colours: { field: "#e0a92a", metal: "#2b2118" },
    crest: { shield: "heater", division: "quarters", charge: "acorn" },
  },
  ravenclaw: {
    id: "ravenclaw",
    name: "Ravenclaw",
    lineage: "ravenclaw",
    hp: 750,
    ip: 700,
    colours: { field: "#1f3f7a", metal: "#dba872" },
    crest: { shield: "heater", division: "pale", charge: "feather" },
  },
};
