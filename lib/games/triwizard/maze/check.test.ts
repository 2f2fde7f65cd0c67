import { expect, test } from "vitest";
import { checkMaze } from "./check";
import { COURTYARD, withCell } from "./testing/sheets";

test("a sound maze has no warnings", () => {
  expect(checkMaze(COURTYARD)).toEqual({ maze: COURTYARD, warnings: [] });
});

test.each([
  [5, 4, "The maze has no cup (code 7). It needs exactly one."],
  [0, 9, "The maze has no start 3. It needs exactly one."],
])("clearing row %i, column %i leaves something missing", (row, col, message) => {
  expect(checkMaze(withCell(COURTYARD, row, col, 0)).error).toEqual({ message, cells: [] });
});

test("a repeated start is named at both cells", () => {
  expect(checkMaze(withCell(COURTYARD, 3, 3, 2)).error).toEqual({
    message: "The maze needs exactly one start 2, but has 2: at row 3, column 3 and at row 9, column 9.",
    cells: [
      { row: 3, col: 3 },
      { row: 9, col: 9 },
    ],
  });
});

test("walls round one start are a fault, and an obstacle among them only a warning", () => {
  const cornered = (code) => withCell(withCell(COURTYARD, 8, 0, 5), 9, 1, code);
  expect(checkMaze(cornered(5)).error).toEqual({
    message: "There is no way from start 1 to the cup at row 5, column 4: walls cut it off.",
    cells: [
      { row: 5, col: 4 },
      { row: 9, col: 0 },
    ],
  });
  expect(checkMaze(cornered(6)).warnings).toEqual([
    "Obstacles block every way from start 1 to the cup, so it takes spells to get through.",
  ]);
});
