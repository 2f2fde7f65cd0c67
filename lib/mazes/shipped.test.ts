import { readdirSync, readFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { afterEach, expect, test, vi } from "vitest";
import { checkMaze } from "@/lib/games/triwizard/maze/check";
import { mazeToCsv } from "@/lib/games/triwizard/maze/maze";
import { loadShippedMaze, SHIPPED_MAZES } from "./shipped";

afterEach(() => vi.unstubAllEnvs());

test("the list names every file", () => {
  expect(SHIPPED_MAZES.map(({ id }) => `${id}.csv`).sort()).toEqual(readdirSync("public/mazes").sort());
});

test.each(SHIPPED_MAZES)("$name is a plain, valid file, and only Thornkeep needs spells", async ({ id }) => {
  const maze = await loadShippedMaze(id);
  expect(mazeToCsv(maze)).toBe(readFileSync(`public/mazes/${id}.csv`, "utf8").replaceAll("\r", ""));
  expect(checkMaze(maze).warnings).toHaveLength(id === "thornkeep" ? 1 : 0);
});

test("an id is never used as a path", async () => {
  expect(await loadShippedMaze("../mazes/thornkeep")).toBeNull();
});

test("the files are looked for under DUELLING_CLUB_ROOT", async () => {
  vi.stubEnv("DUELLING_CLUB_ROOT", tmpdir());
  await expect(loadShippedMaze("thornkeep")).rejects.toThrow(tmpdir());
});
