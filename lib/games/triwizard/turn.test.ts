import { describe, expect, test } from "vitest";
import { whyNotMove } from "./legal";
import { landingOf, targetOf } from "./moves";
import { POTIONS } from "./potions";
import { cast, cell, drink, leap, scene, send, step, trait, wait, waits } from "./testing/scene";

test("a step moves one cell, and turns alternate round by round", () => {
  const match = scene(3, "A . B").play(step("down"));
  expect(match.champion().cell).toEqual(cell(1, 0));
  expect(match.view()).toMatchObject({ toMove: 1, round: 1, order: [0, 1], movesLeft: 1 });
  expect(match.play(wait).view()).toMatchObject({ toMove: 0, round: 2 });
  expect(whyNotMove(match.view(1), wait).code).toBe("not_your_turn");
});

test.each([
  [3, "A #", "a wall"],
  [1, "A o", "an obstacle"],
  [2, "A m", "a merperson"],
  [1, "A B", "B"],
])("in task %i, %s is blocked by %s", (task, drawing, what) => {
  const match = scene(task, drawing);
  expect(() => match.play(step("right"))).toThrow(
    `blocked: The way is blocked by ${what} at row 0, column 1.`,
  );
  expect(() => match.play(step("up"))).toThrow("off_board");
});

test("a champion that can do nothing else can wait, and hazards still strike", () => {
  const drawing = `A m
                   M .`;
  const match = scene(2, drawing, { stats: [{ ip: 0, traitReadyIn: 2 }] });
  expect(match.moves()).toEqual([wait]);
  expect(match.play(wait).hp()).toEqual([630]);
});

describe("potions", () => {
  test("one is picked up by landing on it, and drinking is free and has no cap", () => {
    const match = scene(3, "A p p B").play(step("right"), wait, step("right"), wait);
    expect(match.moves().filter(({ kind }) => kind === "drink")).toEqual([drink]);
    match.play(drink);
    expect(match.champion()).toMatchObject({ ip: 500 + POTIONS[0].ip, potions: [POTIONS[0]] });
    expect(match.view()).toMatchObject({ toMove: 0, movesLeft: 1 });
    expect(() => match.play(drink, drink)).toThrow("no_potion");
  });

  test("one can be drunk before a trait, and between two moves", () => {
    const match = scene(3, "A p . B", { stats: [{ potions: [POTIONS[0]] }] });
    match.play(drink, trait, step("right"), drink, step("right"));
    expect(match.champion()).toMatchObject({ ip: 500 + 2 * POTIONS[0].ip, cell: cell(0, 2), potions: [] });
  });
});

test("a spell used on the owner's turn t with cooldown 3 is ready on their turn t+3", () => {
  const match = scene(3, "A . B . C").play(cast("mend"), ...waits(2));
  expect(() => match.play(cast("mend"))).toThrow("cooling_down: Mend is ready in 2 turns.");
  expect(() => match.play(...waits(3), cast("mend"))).toThrow("Mend is ready in 1 turn.");
  expect(match.play(...waits(3), cast("mend")).champion().ip).toBe(400);
});

test("the board is told each move's target and landing", () => {
  const view = scene(1, "A o").view();
  const moves = [
    step("down"),
    leap("right"),
    cast("zap", "right"),
    send("right", "down", 2),
    cast("mend"),
    wait,
  ];
  expect(moves.map((move) => [targetOf(view, move), landingOf(view, move)])).toEqual([
    [cell(1, 0), cell(1, 0)],
    [cell(0, 2), cell(0, 2)],
    [cell(0, 1), null],
    [cell(0, 1), cell(2, 1)],
    [cell(0, 0), null],
    [cell(0, 0), null],
  ]);
});
