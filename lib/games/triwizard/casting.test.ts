import { describe, expect, test } from "vitest";
import { whyNotSpell } from "./legal";
import { cast, cell, scene, send, step, wait } from "./testing/scene";

test("a spell that costs exactly the IP held can be cast, and a dearer one cannot", () => {
  const holding = (ip) => scene(3, "A", { stats: [{ ip }] }).play(cast("zap", "right"));
  expect(holding(150).champion().ip).toBe(0);
  expect(() => holding(50)).toThrow("not_enough_ip: Zap needs 150 IP, you have 50.");
});

test.each([
  [500, 700],
  [850, 900],
  [900, 900],
])("healing takes %i HP to %i, never past the start", (hp, healed) => {
  expect(
    scene(3, "A", { stats: [{ hp }] })
      .play(cast("mend"))
      .hp(),
  ).toEqual([healed]);
});

test.each([
  [cast("mend", "right"), "wrong_aim: Mend heals its caster"],
  [cast("zap"), "wrong_aim: Zap needs a direction"],
  [{ ...send("right", "down", 1), spell: "zap" }, "wrong_aim: Zap does not move its target"],
  [cast("shove", "right"), "wrong_aim: Shove needs a direction and a distance"],
  [cast("skyhammer", "right"), "unknown_spell: Your spells are zap, mend and shove."],
  [cast("zap", "up"), "off_board"],
  [cast("zap", "down"), "wall: No spell works on a wall."],
  [send("down", "down", 1), "wall: No spell works on a wall."],
  [send("right", "right", 0), "out_of_range: Shove moves its target from 1 to 3 cells."],
  [send("right", "right", 4), "out_of_range"],
  [send("right", "up", 1), "off_board"],
])("%j is refused with %s", (move, refusal) => {
  const drawing = `A o
                   # .`;
  expect(() => scene(3, drawing).play(move)).toThrow(refusal);
});

test("each spell that cannot be cast at all has a reason", () => {
  const view = scene(3, "A #", { stats: [{ ip: 100 }] }).view();
  expect(view.champions[0].spells.map((spell) => whyNotSpell(view, spell)?.message)).toEqual([
    "Zap needs 150 IP, you have 100.",
    undefined,
    "Shove has nothing beside you that it can move.",
  ]);
});

describe("damage", () => {
  test.each([
    [1, "A o"],
    [2, "A m"],
    [3, "A o"],
  ])("in task %i it wears down and then clears %s", (task, drawing) => {
    const match = scene(task, drawing).play(cast("zap", "right"));
    expect(match.view().obstacles).toMatchObject([{ hp: 75 }]);
    expect(match.play(cast("zap", "right"), step("right")).view().obstacles).toEqual([]);
  });

  test("an empty cell is a miss at full cost, and what is hidden there is unharmed", () => {
    const match = scene(3, "A p").play(cast("zap", "right"), step("right"));
    expect(match.champion()).toMatchObject({ ip: 350, potions: [{}] });
    expect(match.story()).toContain("A casts Zap at row 0, column 1 and hits nothing.");
  });

  test("a rival at 0 HP leaves the map and the order at once, and the next survivor plays", () => {
    const match = scene(3, "A B C", { stats: [{}, { hp: 100 }] }).play(cast("zap", "right"));
    expect(match.champion(1)).toMatchObject({ hp: 0, cell: null, status: "fallen" });
    expect(match.view()).toMatchObject({ order: [0, 2], toMove: 2, round: 1 });
  });
});

describe("relocation", () => {
  test("distance counts from the target, which flies over anything and keeps its numbers", () => {
    const match = scene(2, "A M m B .").play(send("right", "right", 3));
    expect(match.view().obstacles).toContainEqual({ row: 0, col: 4, hp: 200, damage: 170 });
    expect(match.view().obstacles).toHaveLength(2);
    expect(
      scene(3, ". # A o")
        .play(send("right", "left", 3))
        .view().obstacles,
    ).toMatchObject([cell(0, 0)]);
  });

  test.each([
    [3, "A o #"],
    [3, "A o o"],
    [2, "A m m"],
    [3, "A B C"],
  ])("in task %i nothing lands on the last cell of %s, or on the caster", (task, drawing) => {
    expect(() => scene(task, drawing).play(send("right", "right", 1))).toThrow("blocked");
    expect(() => scene(task, drawing).play(send("right", "left", 1))).toThrow("blocked");
  });

  test("it needs something to move", () => {
    expect(() => scene(3, "A p").play(send("right", "right", 1))).toThrow("no_target");
  });

  test("only a champion may land on the egg, and then it has qualified", () => {
    const drawing = (target) => `. . . . A
                                 . . . . ${target}
                                 . . . . .
                                 . . . . .
                                 . . . . E`;
    expect(() => scene(1, drawing("o")).play(send("down", "down", 3))).toThrow("egg: Only a champion");
    expect(
      scene(1, drawing("B"))
        .play(send("down", "down", 3))
        .view(),
    ).toMatchObject({ qualified: [1], order: [0] });
  });

  test("a champion picks up what it lands on, even the cup", () => {
    expect(
      scene(3, "A B p p")
        .play(send("right", "right", 2))
        .champion(1).potions,
    ).toHaveLength(1);
    expect(
      scene(3, "A B X")
        .play(send("right", "right", 1))
        .outcome(),
    ).toMatchObject({ winner: 1 });
  });

  test("an obstacle covers what it lands on, until it is cleared", () => {
    const match = scene(3, "A o X").play(send("right", "right", 1), step("right"));
    expect(match.view().knowledge.sighted).toEqual([{ row: 0, col: 2, kind: "cup" }]);
    expect(() => match.play(step("right"))).toThrow("blocked");
    match.play(cast("zap", "right"), wait, cast("zap", "right"), step("right"));
    expect(match.outcome()).toEqual({ winner: 0, places: [1], reason: "cup" });
  });
});
