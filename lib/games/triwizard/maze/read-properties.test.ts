import fc from "fast-check";
import { expect, test } from "vitest";
import { randomFor } from "../../random";
import { checkMaze } from "./check";
import { generateMaze, MAZE_SHAPE } from "./generate";
import { readMaze, readMazeFile } from "./read";
import { COURTYARD, csv, eachCell, ENCODINGS, labels } from "./testing/sheets";

const RUNS = { seed: 7, numRuns: 500 };
const MAZES = [COURTYARD, ...labels((index) => generateMaze(randomFor("mazes", index), MAZE_SHAPE))];
const mazes = fc.constantFrom(...MAZES);
const labelling = fc.constantFrom(
  null,
  String,
  (n) => n + 1,
  (n) => "ABCDEFGHIJ"[n],
  (n) => `col${n + 1}`,
);

const styles = fc
  .record({
    separator: fc.constantFrom(",", ";", "\t", "|", " ", ", ", ";\u00a0"),
    decimals: fc.constantFrom("", ".0", ",0", ".000000000000000000e+00"),
    quoted: fc.boolean(),
    blanks: fc.boolean(),
    header: labelling,
    index: labelling,
    title: fc.constantFrom(null, "Labyrinthe d'été 2", "迷宮", "# saved by a script"),
    sepLine: fc.boolean(),
    padding: fc.tuple(fc.nat(2), fc.nat(2), fc.nat(2), fc.nat(2)),
    ending: fc.constantFrom("\n", "\r\n", "\r", "\r\r\n"),
    lastEnding: fc.boolean(),
    mark: fc.constantFrom("", "\uFEFF"),
    encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
  })
  .filter(({ separator, blanks }) => !(separator === " " && blanks))
  .filter(
    ({ separator, decimals, quoted }) =>
      !(separator[0] === "," && decimals === ",0") || (quoted && separator === ","),
  );

function saved(maze, style) {
  const [top, right, bottom, left] = style.padding.map((count) => Array(count).fill(""));
  let rows = eachCell(maze, (code) => (style.blanks && code === 0 ? "" : `${code}${style.decimals}`));
  if (style.index) rows = rows.map((row, index) => [style.index(index), ...row]);
  if (style.header) rows = [[...(style.index ? ["row"] : []), ...labels(style.header)], ...rows];
  const emptyRow = () => rows[0].map(() => "");
  rows = [...top.map(emptyRow), ...rows, ...bottom.map(emptyRow)].map((row) => [...left, ...row, ...right]);
  if (style.quoted) rows = eachCell(rows, (cell) => `"${cell}"`);
  const opening = [style.sepLine && `sep=${style.separator[0]}`, style.title].filter(Boolean);
  const text = csv([...opening.map((line) => [line]), ...rows], style.separator).slice(
    0,
    style.lastEnding ? undefined : -1,
  );
  return ENCODINGS[style.encoding](style.mark + text.replaceAll("\n", style.ending));
}

test("a maze saved in any style reads back the same", () => {
  fc.assert(
    fc.property(mazes, styles, (maze, style) => {
      expect(readMazeFile(saved(maze, style))).toEqual({ maze, warnings: [] });
    }),
    RUNS,
  );
});

test("a maze that lost or gained a cell or a row is refused in any style", () => {
  const damages = fc.constantFrom(
    (maze, row, col) => maze.with(row, maze[row].toSpliced(col, 1)),
    (maze, row, col) => maze.with(row, maze[row].toSpliced(col, 0, 0)),
    (maze, row) => maze.toSpliced(row, 1),
    (maze, row) =>
      maze.toSpliced(
        row,
        0,
        labels(() => 0),
      ),
  );
  // Without zeroes, an empty row that was added or lost cannot be told from padding.
  const withZeroes = styles.map((style) => ({ ...style, blanks: false }));
  fc.assert(
    fc.property(mazes, withZeroes, damages, fc.nat(9), fc.nat(9), (maze, style, damage, row, col) => {
      expect(readMazeFile(saved(damage(maze, row, col), style))).toHaveProperty("error.line");
    }),
    RUNS,
  );
});

test("any input gives a valid maze or a message, and never throws", () => {
  const junk = fc.oneof(
    fc.constantFrom(...'",;\t| \n\r#[]9x', ""),
    fc.string({ unit: "binary", maxLength: 3 }),
  );
  const edits = fc.array(fc.tuple(fc.nat(200), fc.nat(25), junk), { maxLength: 8 });
  const expectSound = (read) =>
    read.error
      ? expect(read.error.message).toMatch(/^[A-Z][^]*\.$/)
      : expect(checkMaze(read.maze)).toEqual(read);
  fc.assert(
    fc.property(mazes, edits, fc.uint8Array({ maxLength: 64 }), (maze, changes, bytes) => {
      const text = changes.reduce(
        (old, [at, cut, put]) => old.slice(0, at) + put + old.slice(at + cut),
        csv(maze),
      );
      expectSound(readMaze(text));
      expectSound(readMaze(text.replaceAll("0", "")));
      expectSound(readMazeFile(bytes));
    }),
    RUNS,
  );
});
