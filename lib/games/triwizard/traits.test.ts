import { describe, expect, test } from "vitest";
import { whyNotTrait } from "./legal";
import { cast, cell, leap, scene, step, trait, wait } from "./testing/scene";
import { fireChanceAt } from "./threats";

const as = (house, task, drawing) => scene(task, drawing, { houses: [house] });

test.each([
  ["gryffindor", 900, 500],
  ["slytherin", 850, 550],
  ["hufflepuff", 1000, 450],
  ["ravenclaw", 750, 700],
])("%s starts with %i HP and %i IP", (house, hp, ip) => {
  expect(as(house, 1, "A").champion()).toMatchObject({ hp, ip });
});

test.each([
  ...[4, 4, 4].map((cooldown, index) => ["gryffindor", index + 1, cooldown, [trait, wait, wait]]),
  ...[6, 4, 10].map((cooldown, index) => ["slytherin", index + 1, cooldown, [leap("down")]]),
  ...[3, 6].map((cooldown, index) => ["hufflepuff", index + 1, cooldown, [trait, wait]]),
  ...[5, 7, 7].map((cooldown, index) => ["ravenclaw", index + 1, cooldown, [trait, wait]]),
])("%s's trait in task %i is ready again %i of its own turns later", (house, task, cooldown, turn) => {
  const match = as(house, task, ["A B", "A B . a", "A B . X"][task - 1]).play(...turn, wait);
  for (let left = cooldown - 1; left > 0; left--) {
    expect(() => match.play(turn[0])).toThrow(`ready in ${left} turn`);
    expect(whyNotTrait(match.view()).code).toBe("cooling_down");
    match.play(wait, wait);
  }
  expect(whyNotTrait(match.view())).toBeNull();
  expect(match.play(...turn).view().toMove).toBe(1);
});

describe.each([1, 2, 3])("Gryffindor in task %i", (task) => {
  test("makes two moves, either of which may be a spell", () => {
    const match = as("gryffindor", task, "A . . B").play(trait);
    expect(match.view()).toMatchObject({ toMove: 0, movesLeft: 2 });
    expect(match.play(cast("mend")).view()).toMatchObject({ toMove: 0, movesLeft: 1 });
    expect(() => match.play(trait)).toThrow("cooling_down");
    expect(match.play(step("right")).view()).toMatchObject({ toMove: 1, movesLeft: 1, traitActive: false });
    expect(match.play(trait, step("left"), cast("zap", "left")).hp()).toEqual([775, 900]);
  });

  test("cannot cast one spell twice in a turn, or leap", () => {
    const match = as("gryffindor", task, "A").play(trait, cast("zap", "down"));
    expect(() => match.play(cast("zap", "down"))).toThrow("Zap is ready in 1 turn.");
    expect(() => match.play(leap("down"))).toThrow("cannot_leap");
  });
});

describe("Slytherin", () => {
  test.each([
    [1, "A . . . B"],
    [1, "A o . . B"],
    [2, "A . . . B"],
    [3, "A . . . B"],
    [3, "A o . . B"],
    [3, "A # . . B"],
  ])("in task %i leaps %s, as its whole move, and disturbs nothing", (task, drawing) => {
    const match = as("slytherin", task, drawing);
    const { walls, obstacles } = match.view();
    expect(match.play(leap("right")).view()).toMatchObject({ toMove: 1, walls, obstacles });
    expect(match.champion().cell).toEqual(cell(0, 2));
  });

  test.each([
    ...[1, 2, 3].flatMap((task) => [
      [task, "A B ."],
      [task, "A . B"],
    ]),
    [1, "A . o"],
    [2, "A m ."],
    [2, "A . m"],
    [3, "A # #"],
    [3, "A # o"],
  ])("in task %i cannot leap %s", (task, drawing) => {
    expect(() => as("slytherin", task, drawing).play(leap("right"))).toThrow("blocked");
  });

  test("cannot leap off the map, and has no free action", () => {
    expect(() => as("slytherin", 1, ". A").play(leap("left"))).toThrow("off_board");
    expect(() => as("slytherin", 1, ". A").play(trait)).toThrow("trait_is_a_move");
    expect(whyNotTrait(as("slytherin", 2, "A m\nm .").view()).message).toBe(
      "There is nowhere to leap to from here.",
    );
  });

  test("picks up only what is on the landing cell", () => {
    const match = as("slytherin", 3, "A X p").play(leap("right"));
    expect(match.champion()).toMatchObject({ status: "playing", potions: [{}] });
    expect(as("slytherin", 3, "A # X").play(leap("right")).outcome().winner).toBe(0);
  });
});

describe("Hufflepuff", () => {
  test("in task 1 stops all fire, for that turn only", () => {
    const match = as("hufflepuff", 1, "A B").aim(cell(0, 0), cell(0, 1)).play(trait);
    expect(fireChanceAt(match.view(), cell(0, 0))).toBe(0);
    expect(match.play(wait).view().lastFire).toEqual([]);
    expect(match.hp()).toEqual([1000, 900]);
    expect(match.aim(cell(0, 0), cell(0, 1)).play(wait).hp()).toEqual([850, 750]);
  });

  test("in task 2 takes nothing from merpeople, for that turn only", () => {
    const match = as("hufflepuff", 2, "m A M").play(trait, wait);
    expect(match.hp()).toEqual([1000]);
    expect(match.play(wait).hp()).toEqual([730]);
  });

  test.each([
    [1, 125],
    [2, 125],
    [3, 62],
  ])("in task %i takes %i from a spell of 125", (task, damage) => {
    expect(as("hufflepuff", task, "A B").play(wait, cast("zap", "left")).hp()).toEqual([1000 - damage, 900]);
  });

  test("in task 3 has nothing to activate, and deals full damage", () => {
    const match = as("hufflepuff", 3, "A B");
    expect(() => match.play(trait)).toThrow("always_on");
    expect(whyNotTrait(match.view()).message).toBe("Grit is always on.");
    expect(match.play(cast("zap", "right")).hp()).toEqual([1000, 775]);
  });
});

describe("Ravenclaw", () => {
  test("in task 1 alone sees the dragon's targets, for that turn only", () => {
    const targets = [cell(0, 0), cell(1, 0)];
    const match = as("ravenclaw", 1, "A . . B").aim(...targets);
    expect(match.view(0).knowledge.foreseen).toBeNull();
    match.play(trait);
    expect([0, 1].map((seat) => match.view(seat).knowledge.foreseen)).toEqual([targets, null]);
    expect([cell(1, 0), cell(0, 1)].map((at) => fireChanceAt(match.view(0), at))).toEqual([1, 0]);
    expect(match.story(0)).toContain("A foresees fire on row 0, column 0 and row 1, column 0.");
    expect([...match.story(1), ...match.story(null)].join()).not.toContain("foresees");
    expect(match.play(step("right"), wait).view(0).knowledge.foreseen).toBeNull();
  });

  describe.each([
    [2, "a"],
    [3, "X"],
  ])("in task %i", (task, goal) => {
    test.each([
      [`b . . .\n. A . .\n. . B ${goal}`, ["down", "right"]],
      [`${goal} . . .\n. A . .\n. . B b`, ["up", "left"]],
      [`b . . .\n. A . ${goal}\n. . B .`, ["right"]],
      [`b ${goal} . .\n. A . .\n. . B .`, ["up"]],
    ])("alone gets a direction for each axis not aligned: %j", (drawing, directions) => {
      const match = as("ravenclaw", task, drawing).play(trait, step("left"));
      expect(match.view(0).knowledge.hints).toEqual([{ row: 1, col: 1, directions }]);
      expect(match.story(0).join()).toContain(`lies ${directions.join(" and ")} from row 1, column 1`);
      expect(JSON.stringify([match.view(1), match.view(null)])).not.toContain("directions");
    });
  });
});
