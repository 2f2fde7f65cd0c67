import type { Cell } from "./grid";

export const TASKS = [1, 2, 3] as const;
export type Task = (typeof TASKS)[number];

export const TASK_NAMES: Record<Task, string> = { 1: "The Dragon", 2: "The Lake", 3: "The Maze" };

export const GOALS = { 1: "egg", 2: "treasure", 3: "cup" } as const;
export type Goal = (typeof GOALS)[Task];

export const TASK_AIMS: Record<Task, string> = {
  1: "Reach the golden egg, and keep out of the dragon's fire.",
  2: "Find your own treasure. Merpeople hit whoever ends a turn beside them.",
  3: "Find the cup before anyone else.",
};

export const EGG: Cell = { row: 4, col: 4 };
