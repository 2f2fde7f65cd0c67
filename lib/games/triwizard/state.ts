import type { Seat, Withdrawal } from "../rules";
import type { Champion } from "./champion";
import type { TriwizardEvent } from "./events";
import type { Cell, Direction } from "./grid";
import type { Maze } from "./maze/maze";
import type { Potion } from "./potions";
import type { Preset, PresetName } from "./presets";
import type { Spell } from "./spells";
import type { Goal, Task } from "./tasks";

export interface TriwizardOptions {
  preset: PresetName;
  numbers: Preset;
  spellBook: Spell[];
  /** Null is the whole tournament. */
  task: Task | null;
  /** Null generates a fresh one. */
  maze: Maze | null;
}

/** In the lake it is a merperson. Elsewhere its damage is 0. */
export interface Obstacle extends Cell {
  hp: number;
  damage: number;
}

export type Hidden = Cell &
  ({ kind: "potion"; potion: Potion } | { kind: "treasure"; seat: Seat } | { kind: "cup" });

/** The way to the goal from the cell where it was given: one direction for each axis not yet aligned. */
export interface Hint extends Cell {
  directions: Direction[];
}

/** What one champion has learnt in this task. */
export interface Notes {
  /** A string for each row, with an `x` for each cell that has been within sight. */
  searched: string[];
  hints: Hint[];
}

/** Each list is in the order in which it happened. */
export interface TaskResult {
  task: Task;
  /** Those who qualified, or the winner. */
  finished: Seat[];
  fallen: Seat[];
  unfinished: Seat[];
  withdrawn: Seat[];
}

/** The goal that the winner reached, or else what put the last champion out. */
export type Ending = Goal | "last_fell" | "round_limit" | Withdrawal;

/** What everyone knows. */
export interface Tournament {
  task: Task;
  /** Reaching this task's goal wins the match. */
  finalTask: Task;
  round: number;
  /** Counts from 1 through all the tasks. */
  turn: number;
  /** Everyone who entered this task. */
  order: Seat[];
  toMove: Seat | null;
  movesLeft: number;
  /** Whether the champion to move has used its trait this turn. */
  traitActive: boolean;
  /** By seat. */
  champions: Champion[];
  walls: Cell[];
  obstacles: Obstacle[];
  /** The cells from which the dragon has picked this turn's targets. */
  dragonReach: Cell[];
  /** What burnt at the end of the last turn. */
  lastFire: Cell[];
  results: TaskResult[];
  ending: Ending | null;
}

export interface TriwizardState {
  tournament: Tournament;
  numbers: Preset;
  maze: Maze | null;
  hidden: Hidden[];
  dragonTargets: Cell[];
  /** By seat. */
  notes: Notes[];
  log: TriwizardEvent[];
}

declare const isDraft: unique symbol;

/** The next state while it is worked out. Its fields and its champions' may be assigned; no list is changed in place. */
export type Draft = TriwizardState & { [isDraft]: true };

export function draftOf(state: TriwizardState): Draft {
  const champions = state.tournament.champions.map((champion) => ({ ...champion }));
  const notes = state.notes.map((own) => ({ ...own }));
  return { ...state, tournament: { ...state.tournament, champions }, notes } as Draft;
}
