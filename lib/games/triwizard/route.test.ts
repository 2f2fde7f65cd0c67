import { describe, expect, test } from "vitest";
import { LONGEST_ROUTE, nextStep, walkBetween, whyNotRoute } from "./route";
import { routeAfter } from "./route-stops";
import { cast, cell, scene, send, step, wait } from "./testing/scene";

const along = (row, ...cols) => cols.map((col) => cell(row, col));

/** Walks A's route while the others make `replies` and then wait, until it stops. */
function walked(table, cells, ...replies) {
  expect(whyNotRoute(table.view(0), cells)).toBeNull();
  let route = { cells, stoppedBy: null };
  while (!route.stoppedBy) {
    const before = table.view(0);
    const own = nextStep(before, route);
    table.play(own ?? replies.shift() ?? wait);
    route = routeAfter(before, table.view(0), route.cells, own !== null);
  }
  return { ...route, at: table.champion().cell };
}

describe("a route stops", () => {
  test("at its end, even one that doubles back", () => {
    expect(walked(scene(3, "A . . ."), along(0, 1, 2, 1, 0))).toEqual({
      stoppedBy: ["arrived"],
      at: cell(0, 0),
      cells: [],
    });
  });

  test("when merpeople hit, and keeps the rest", () => {
    const lake = scene(2, "A . . . .\n. . m . .");
    expect(walked(lake, along(0, 1, 2, 3, 4))).toEqual({
      stoppedBy: ["hurt"],
      at: cell(0, 2),
      cells: along(0, 3, 4),
    });
  });

  test("when fire burns its champion, but not when it misses", () => {
    expect(walked(scene(1, "A . .").aim(cell(0, 1)), along(0, 1, 2)).stoppedBy).toEqual(["hurt"]);
    expect(walked(scene(1, "A . .").aim(cell(0, 0)), along(0, 1, 2)).stoppedBy).toEqual(["arrived"]);
  });

  test("when a rival's spell strikes", () => {
    const maze = scene(3, "A B\n. .").play(wait);
    expect(walked(maze, [cell(1, 0)], cast("zap", "left")).stoppedBy).toEqual(["hurt"]);
  });

  test("when its champion falls", () => {
    const lake = scene(2, "A . . . B\n. M . . .", { stats: [{ hp: 50 }] });
    expect(walked(lake, along(0, 1, 2))).toEqual({ stoppedBy: ["hurt"], at: null, cells: [] });
  });

  test("when a rival moves its champion", () => {
    const maze = scene(3, "A B\n. .").play(wait);
    expect(walked(maze, [cell(1, 0)], send("left", "down", 3))).toEqual({
      stoppedBy: ["moved"],
      at: cell(3, 0),
      cells: [],
    });
  });

  test("before an obstacle that has been put in its way", () => {
    const maze = scene(3, "A . . . .\n. . . o B");
    expect(walked(maze, along(0, 1, 2, 3), send("left", "up", 1))).toMatchObject({
      stoppedBy: ["blocked"],
      at: cell(0, 2),
    });
  });

  test.each(["p", "X"])("on sighting %s", (thing) => {
    expect(walked(scene(3, `A . . .\n. . ${thing} .`), along(0, 1, 2, 3))).toMatchObject({
      stoppedBy: ["sighted"],
      at: cell(0, 2),
    });
  });

  test("when a rival steps up, or is walked up to", () => {
    const drawing = "A . . . .\n. . B . .";
    expect(walked(scene(3, drawing), along(0, 1, 2, 3), step("left"))).toMatchObject({
      stoppedBy: ["rival"],
      at: cell(0, 1),
    });
    expect(walked(scene(3, drawing), along(0, 1, 2, 3))).toMatchObject({
      stoppedBy: ["rival"],
      at: cell(0, 2),
    });
  });

  test("for every cause that holds", () => {
    expect(walked(scene(3, "A . . .\n. . B ."), along(0, 1, 2, 3), step("up")).stoppedBy).toEqual([
      "rival",
      "blocked",
    ]);
  });

  test.each(["A . a .", "A . a .\n. . . .\n. . . B"])(
    "at the goal, whether or not the next task begins",
    (lake) => {
      expect(walked(scene(2, lake), along(0, 1, 2, 3))).toMatchObject({ stoppedBy: ["goal"], cells: [] });
    },
  );

  test("when the task ends without its champion", () => {
    const lake = scene(2, "A . . . . b B", { roundLimit: 2 });
    expect(walked(lake, along(0, 1, 2, 3), step("left")).stoppedBy).toEqual(["task_ended"]);
    expect(lake.view(0).task).toBe(3);
  });
});

test("an old wound, a known potion, a rival already beside and a rival's treasure stop nothing", () => {
  const lake = scene(2, "B A . . .\n. p . . b", { stats: [{ hp: 100 }] }).play(wait);
  expect(walked(lake, along(0, 2, 3, 4)).stoppedBy).toEqual(["arrived"]);
});

test.each([
  [along(0, 2), "Step 1, to row 0, column 2, is not one cell from row 0, column 0."],
  [along(0, 1, 1), "Step 2, to row 0, column 1, is not one cell from row 0, column 1."],
  [along(0, 1, 2), "Step 2, to row 0, column 2, runs into a wall."],
  [[cell(0, 1), cell(1, 1)], "Step 2, to row 1, column 1, runs into an obstacle."],
  [along(0, -1), "Step 1, to row 0, column -1, runs into the edge of the map."],
  [along(1, 0), "Step 1, to row 1, column 0, runs into a rival."],
  [Array(LONGEST_ROUTE + 1).fill(cell(0, 1)), "A route has at most 60 steps."],
])("a route that cannot be walked is refused: %#", (cells, message) => {
  expect(whyNotRoute(scene(3, "A . #\nB o .").view(0), cells).message).toBe(message);
});

test("a walk is filled in round walls, and by the way that hurts least", () => {
  const between = (task, drawing, to) => walkBetween(scene(task, drawing).view(0), cell(0, 0), to);
  expect(between(3, "A # .", cell(0, 2))).toEqual([...along(1, 0, 1, 2), cell(0, 2)]);
  expect(between(3, "A # .", cell(0, 1))).toBeNull();
  expect(between(3, "A # .\n# . .", cell(0, 2))).toBeNull();
  expect(between(2, "A . . m . . .", cell(0, 6))).toContainEqual(cell(2, 3));
  expect(between(2, "A . . .\nm m m .", cell(0, 3))).toEqual(along(0, 1, 2, 3));
  expect(between(2, "A . M . .\n. . . . .\n. . . . .\nm m m m m", cell(0, 4))).toContainEqual(cell(1, 1));
  expect(between(3, "A . B . .", cell(0, 4))).not.toContainEqual(cell(0, 2));
});
