const rowsOf = (drawing) =>
  drawing
    .trim()
    .split(/\s+/)
    .map((row) => [...row].map((mark) => Number({ ".": 0, "#": 5, o: 6, C: 7 }[mark] ?? mark)));

export const COURTYARD = rowsOf(`
  4...#....3
  .#..o..##.
  .#.####...
  ..........
  #.#.##.#o#
  ..#.C#....
  .o####.##.
  ......o#..
  .###.#...#
  1....#...2`);

/** Its top row, bottom row and outer columns are all free. */
export const ISLAND = rowsOf(`
  ..........
  .4..#...3.
  .#..o..##.
  .#..###...
  ..#.##.#o.
  ..#.C#....
  .o####.##.
  ......o#..
  .1##.#..2.
  ..........`);

export const csv = (rows, separator = ",") => rows.map((row) => `${row.join(separator)}\n`).join("");
export const eachCell = (rows, write) => rows.map((row) => row.map(write));
export const blanked = (rows) => eachCell(rows, (code) => code || "");
export const labels = (label) => Array.from({ length: 10 }, (_, index) => label(index));
export const withCell = (rows, row, col, value) => rows.with(row, rows[row].with(col, value));

export const ENCODINGS = {
  "UTF-8": (text) => Buffer.from(text),
  "UTF-16LE": (text) => Buffer.from(text, "utf16le"),
  "UTF-16BE": (text) => Buffer.from(text, "utf16le").swap16(),
  "UTF-32LE": (text) => Buffer.from(Uint32Array.from([...text], (char) => char.codePointAt(0)).buffer),
  "UTF-32BE": (text) => ENCODINGS["UTF-32LE"](text).swap32(),
};
