import { expect, test } from "vitest";
import { triwizardRules } from "./rules";
import { cell, leap, scene, send, step, trait, wait, waits } from "./testing/scene";
import { eventsSinceLastTurn } from "./view";

const sighted = (match, seat) =>
  match.view(seat).knowledge.sighted.map(({ kind, row, col }) => `${kind} ${row},${col}`);

test.each([
  [1, ["xxx.......", "xx........", "x........."], ["potion 0,2", "potion 1,0", "potion 1,1"]],
  [2, ["xxx.......", "xx........", "x........."], ["potion 0,2", "potion 1,0", "potion 1,1"]],
  [3, ["xx........", "x.........", ".........."], ["potion 1,0"]],
])("at the set-up of task %i a champion sights what is near", (task, searched, things) => {
  const drawing = `A o p p
                   p p p .`;
  const match = scene(task, drawing);
  expect(match.view(0).knowledge.searched.slice(0, 3)).toEqual(searched);
  expect(sighted(match, 0)).toEqual(things);
});

test("it sights after every landing, and remembers what it has left behind", () => {
  const drawing = `A . . . . . .
                   p . p . . X B`;
  const match = scene(3, drawing, { houses: ["slytherin"] }).play(leap("right"), wait);
  expect(sighted(match, 0)).toEqual(["potion 1,0", "potion 1,2"]);
  expect(sighted(match, 1)).toEqual(["cup 1,5"]);
  expect(sighted(scene(3, "A B . . . X").play(send("right", "right", 3)), 1)).toEqual(["cup 0,5"]);
});

test("it forgets a potion that anyone picks up, since inventories are public", () => {
  const match = scene(1, ". . . A . p B").play(step("left"));
  expect(sighted(match, 0)).toEqual(["potion 0,5"]);
  expect(sighted(match.play(step("left")), 0)).toEqual([]);
  expect(match.story(null)).toContain("B picks up Quillwater (100 IP).");
});

test("a rival's treasure is an ordinary cell", () => {
  const match = scene(2, "A b a . B");
  expect(sighted(match, 0)).toEqual(["treasure 0,2"]);
  expect(match.play(step("right")).champion()).toMatchObject({ cell: cell(0, 1), status: "playing" });
  expect(match.play(step("left"), step("down"), step("left"), wait, step("left")).view().qualified).toEqual([
    1,
  ]);
});

test("hidden things change no legal move", () => {
  expect(scene(3, "p A o X p").moves()).toEqual(scene(3, ". A o . .").moves());
});

test("nothing that others get, event numbers included, shows whether a champion sighted anything", () => {
  const seenByOthers = (drawing) => {
    const match = scene(3, drawing).play(step("right"), wait, step("down"));
    return { own: match.story(0), others: JSON.stringify([match.view(1), match.view(null)]) };
  };
  const lucky = seenByOthers("A . X . . . . B . . \n. . p");
  const unlucky = seenByOthers("A . . . . . . B . X \n. . . . p");
  expect(lucky.own).toContain("A sights the cup at row 0, column 2.");
  expect(unlucky.own.join()).not.toContain("sights");
  expect(lucky.others).toBe(unlucky.others);
});

test("a seat that is out learns no secrets until the end, when everyone does", () => {
  const match = scene(3, "A . . B X", { houses: ["ravenclaw"] })
    .play(trait, wait)
    .resign(0);
  expect(match.view(0).secrets).toBeNull();
  const { hidden, knowledge } = triwizardRules.reveal(match.state()).secrets;
  expect(hidden).toEqual([{ row: 0, col: 4, kind: "cup" }]);
  expect(knowledge).toMatchObject([{ hints: [{ directions: ["right"] }] }, { sighted: hidden }]);
  expect(match.play(step("right")).view(null).secrets.knowledge[0].hints).toHaveLength(1);
  expect(match.story(1)).toContain("A senses that the cup lies right from row 0, column 0.");
});

test("the log keeps the last few turns, and tells each champion what it has missed", () => {
  const match = scene(3, "A . B . C . D").play(...waits(100), step("down"), ...waits(3));
  expect(match.state().log).toHaveLength(8);
  expect(eventsSinceLastTurn(match.view(0)).map(({ kind, seat }) => `${seat} ${kind}`)).toEqual([
    "0 stepped",
    "1 waited",
    "2 waited",
    "3 waited",
  ]);
});
