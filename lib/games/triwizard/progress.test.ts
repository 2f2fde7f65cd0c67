import { describe, expect, test } from "vitest";
import { CORNERS } from "./grid";
import { POTIONS } from "./potions";
import { cast, cell, scene, step, trait, wait, waits } from "./testing/scene";

const AROUND_THE_EGG = `. . . . . .
                        . . . . . .
                        . . . . . .
                        . . . . C .
                        . . . A E B`;
const [up, down, left, right] = ["up", "down", "left", "right"].map(step);
const weak = { hp: 100 };

describe("between tasks", () => {
  test("HP, IP and cooldowns reset, potions are kept, and only those who qualified go on", () => {
    const match = scene(1, AROUND_THE_EGG, { stats: [{ hp: 5, potions: POTIONS }, {}, weak] });
    match.play(trait, cast("mend"), right, left).aim(cell(3, 4)).play(wait);
    const view = match.view(null);
    expect(view).toMatchObject({ task: 2, round: 1, qualified: [], lastFire: [], egg: null });
    expect(view.results).toEqual([{ task: 1, finished: [0, 1], fallen: [2], unfinished: [], withdrawn: [] }]);
    expect(view.order.map((seat) => view.champions[seat].cell)).toEqual(CORNERS.slice(0, 2));
    expect(match.champion(0)).toMatchObject({ hp: 900, ip: 500, traitReadyIn: 0, potions: POTIONS });
    expect(match.champion(0).spells.map(({ readyIn }) => readyIn)).toEqual([0, 0, 0]);
    expect(match.champion(2)).toMatchObject({ status: "fallen", cell: null, task: 1 });
  });

  test("the order of finishing task 2 gives the order and the starts of task 3", () => {
    const maze = `0,0,0,1,2,3,4,0,0,0\n${"0,0,0,0,0,0,0,0,0,0\n".repeat(8)}5,6,0,0,0,0,0,0,0,7`;
    const match = scene(2, "A a B b C c", { maze }).play(wait, wait, right, right, right);
    expect(match.view()).toMatchObject({
      task: 3,
      order: [2, 0, 1],
      walls: [cell(9, 0)],
      obstacles: [cell(9, 1)],
    });
    expect(match.view().champions.map((champion) => champion.cell)).toEqual([
      cell(0, 4),
      cell(0, 5),
      cell(0, 3),
    ]);
    expect(match.state().hidden).toContainEqual({ row: 9, col: 9, kind: "cup" });
  });

  test("a lone survivor plays on, and can still lose", () => {
    const match = scene(2, "a A B", { stats: [{}, weak], roundLimit: 2 }).play(cast("zap", "right"));
    expect(match.outcome()).toBeNull();
    expect(match.play(left).view()).toMatchObject({ task: 3, order: [0] });
    expect(match.play(...waits(2)).outcome()).toEqual({
      winner: null,
      places: [1, 2],
      reason: "round_limit",
    });
  });

  test("at the round limit, whoever has not finished is out", () => {
    const match = scene(1, AROUND_THE_EGG, { roundLimit: 2 }).play(...waits(3), right, left);
    expect(match.view()).toMatchObject({ task: 1, round: 2, roundLimit: 2, toMove: 2 });
    expect(match.play(up).view().results).toMatchObject([{ finished: [0, 1], unfinished: [2] }]);
    expect(match.champion(2)).toMatchObject({ status: "unfinished", cell: null });
    expect(() => match.resign(2)).toThrow("out_of_play");
  });
});

describe("placings", () => {
  test("the cup ends the match at once; survivors tie, above the dead", () => {
    const match = scene(3, "A B C D X", { stats: [{}, weak] }).play(cast("zap", "right"), wait, right);
    expect(match.outcome()).toEqual({ winner: 3, places: [2, 4, 2, 1], reason: "cup" });
    expect(match.story().slice(-2)).toEqual(["D reaches the cup.", "D wins the Triwizard Cup."]);
  });

  test("with nobody left, the dead rank by who lasted longer, and tie if one fire took them", () => {
    const match = scene(1, "A B C D", { stats: [weak, weak, weak, weak] });
    match.aim(cell(0, 0)).play(cast("zap", "right")).aim(cell(0, 2), cell(0, 3)).play(wait);
    expect(match.outcome()).toEqual({ winner: null, places: [3, 4, 1, 1], reason: "last_fell" });
  });

  test("falling in a later task ranks above surviving an earlier one", () => {
    const match = scene(1, AROUND_THE_EGG, { roundLimit: 1 }).play(right, wait, wait);
    Object.assign(match.state().tournament, { obstacles: [{ ...cell(8, 0), hp: 1, damage: 900 }] });
    expect(match.play(wait).outcome()).toEqual({ winner: null, places: [1, 2, 2], reason: "last_fell" });
  });

  test.each([
    [1, AROUND_THE_EGG, "egg"],
    [2, "A a B b C c", "treasure"],
    [3, "A X B . C", "cup"],
  ])("task %i alone is won by the first to its goal", (task, drawing, reason) => {
    const match = scene(task, drawing, { short: true }).play(right);
    expect(match.outcome()).toEqual({ winner: 0, places: [1, 2, 2], reason });
  });
});

describe("withdrawal", () => {
  test("one of four resigns off turn: three play on, and it ranks below even the dead", () => {
    const match = scene(3, "X A B C D", { stats: [{}, weak] })
      .play(trait, cast("zap", "right"))
      .resign(3);
    expect(match.view()).toMatchObject({ toMove: 0, movesLeft: 1, order: [0, 2] });
    expect(match.play(left).outcome().places).toEqual([1, 3, 2, 4]);
  });

  test("on turn, even between two moves, the next champion plays and no fire falls", () => {
    const match = scene(1, "A B").aim(cell(0, 1), cell(0, 0)).play(trait, down).resign(0, "timeout");
    expect(match.view()).toMatchObject({ toMove: 1, movesLeft: 1, traitActive: false, order: [1] });
    expect(match.hp()).toEqual([900, 900]);
    expect(match.story().at(-1)).toBe("A runs out of time.");
  });

  test("the one champion left has still to find the cup", () => {
    const match = scene(3, "A B X").resign(0);
    expect(match.outcome()).toBeNull();
    expect(match.play(right).outcome()).toEqual({ winner: 1, places: [2, 1], reason: "cup" });
  });

  test("a champion that has qualified gives up its place in the next task", () => {
    const match = scene(2, "A a B b C c").play(right, right).resign(0);
    expect(match.view()).toMatchObject({ task: 2, toMove: 2, qualified: [1] });
    expect(match.play(right).view()).toMatchObject({ task: 3, order: [1, 2], results: [{ withdrawn: [0] }] });
  });

  test("the last on the map resigns: those who qualified go on", () => {
    expect(scene(2, "A a B b").play(right).resign(1).view()).toMatchObject({ task: 3, order: [0] });
  });

  test("the last of a round resigns: the round is over", () => {
    expect(scene(3, "A B").play(wait).resign(1).view()).toMatchObject({ round: 2, toMove: 0 });
    const last = scene(3, "A B", { roundLimit: 1 }).play(wait).resign(1);
    expect(last.outcome()).toEqual({ winner: null, places: [1, 2], reason: "round_limit" });
  });

  test("when all withdraw nobody wins, and the last to go ranks first", () => {
    const match = scene(3, "A B C").resign(1).resign(0).resign(2, "timeout");
    expect(match.outcome()).toEqual({ winner: null, places: [2, 3, 1], reason: "timeout" });
    expect(scene(1, "A").resign(0).outcome()).toEqual({ winner: null, places: [1], reason: "resignation" });
  });

  test("a champion that has fallen has nothing to resign", () => {
    const match = scene(3, "A B", { stats: [{}, weak] }).play(cast("zap", "right"));
    expect(() => match.resign(1)).toThrow("out_of_play");
    expect(match.resign(0).outcome().places).toEqual([2, 1]);
  });
});
