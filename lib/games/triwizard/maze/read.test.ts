import { describe, expect, test } from "vitest";
import { MAX_MAZE_BYTES, readMaze, readMazeFile } from "./read";
import { blanked, COURTYARD, csv, eachCell, ISLAND, labels, withCell } from "./testing/sheets";

const PLAIN = csv(COURTYARD);
const BLANKS = blanked(COURTYARD);
const EMPTY_ROW = labels(() => "");
const indexed = (rows, label) => rows.map((row, index) => [label(index), ...row]);
const editLine = (text, line, edit) =>
  text
    .split("\n")
    .map((old, index) => (index === line - 1 ? edit(old) : old))
    .join("\n");

describe("is read", () => {
  test.each(
    Object.entries({
      "with blank lines between rows": PLAIN.replaceAll("\n", "\n\n"),
      "with a spacer row": csv(COURTYARD.toSpliced(5, 0, EMPTY_ROW)),
      "with comments among the rows": editLine(
        PLAIN,
        4,
        (line) => `# 5,5,5\n// was: 0,0\n${line} # the avenue`,
      ),
      "under a quoted title of two lines": `"Maze 3,\nby ""Ada"""\nSize,10,10\n${PLAIN}`,
      "above a key": `${PLAIN}\nKey\n5,wall\n7,cup\n`,
      "beside a key": csv(COURTYARD.map((row, index) => (index < 8 ? [...row, "", index, "meaning"] : row))),
      "beside notes": editLine(PLAIN, 2, (line) => `${line},tricky`),
      "with chessboard labels on every side": csv([
        ["", ..."ABCDEFGHIJ"],
        ...COURTYARD.map((row, index) => [10 - index, ...row, 10 - index]),
        ["", ..."ABCDEFGHIJ"],
      ]),
      "with two index columns from pandas": csv([
        ["", "Unnamed: 0", ...labels(String)],
        ...indexed(indexed(COURTYARD, String), String),
      ]),
      "from R's write.table": csv(
        [labels((index) => `"V${index + 1}"`), ...indexed(COURTYARD, (index) => `"${index + 1}"`)],
        " ",
      ),
      "with NA for every free cell": csv(eachCell(COURTYARD, (code) => code || "NA")),
      "with lines that end at their last filled cell": csv(BLANKS).replace(/,+$/gm, ""),
      "with each line saved as one cell": PLAIN.replace(/.+/g, '"$&"'),
      "with numbers kept as text": csv(eachCell(COURTYARD, (code) => (code ? `="${code}"` : "'0"))),
      "with full-width digits": PLAIN.replaceAll("5", "５"),
      "in aligned columns": csv(
        eachCell(COURTYARD, (code) => `  ${code}`),
        " ",
      ),
      "as Python prints rows": COURTYARD.map((row) => `[${row.join(", ")}]`).join("\n"),
      "as a Markdown table": csv(
        [[..."ABCDEFGHIJ"], labels(() => "---"), ...COURTYARD].map((row) => ["", ...row, ""]),
        " | ",
      ),
      "with a twice-encoded byte order mark and a DOS end mark": `ï»¿${PLAIN}\x1a`,
      "above thousands of empty rows": PLAIN + csv([EMPTY_ROW]).repeat(5000),
    }),
  )("%s", (_style, text) => {
    expect(readMaze(text)).toEqual({ maze: COURTYARD, warnings: [] });
  });

  test("with empty outer rows and columns, when nothing else fits", () => {
    expect(readMaze(csv(blanked(ISLAND))).maze).toEqual(ISLAND);
    expect(readMaze(csv([["", ...labels(String)], ...indexed(blanked(ISLAND), String)])).maze).toEqual(
      ISLAND,
    );
  });

  test("from a Windows code page", () => {
    expect(readMazeFile(Buffer.from(`Irrgärten\n${csv(COURTYARD, ";\xa0")}`, "latin1")).maze).toEqual(
      COURTYARD,
    );
  });
});

describe("is refused", () => {
  const spoilt = (value, row = 2, col = 6) => csv(withCell(COURTYARD, row, col, value));

  test.each([
    ["an unknown code", spoilt(9), 3, 7, '"9" is not a maze code. Use 0 (free), 1 to 4 (starts), 5 (wall)'],
    ["a fraction", spoilt(5.5), 3, 7, '"5.5" is not'],
    ["a lone NaN", spoilt("NaN"), 3, 7, '"NaN" is not'],
    ["a spreadsheet error that looks like a comment", spoilt("#REF!", 0, 0), 1, 1, '"#REF!" is not'],
    [
      "a slip, at its place in the file",
      `# note\n"a\nb"\n\n${spoilt("x").replace(/^(?=.)/gm, ",,")}`,
      7,
      9,
      '"x" is not',
    ],
    ["text between rows", editLine(PLAIN, 5, (line) => `Lower half\n${line}`), 5, 1, '"Lower half" is not'],
    ["an open quote", spoilt('"5'), 3, 7, "never closes"],
    ["a second cup", `Title\n${spoilt(7)}`, 4, 7, "at line 4, column 7 and at line 7, column 5"],
    ["a walled-in cup", spoilt(5, 5, 3), 6, 5, "no way from starts 1, 2, 3 and 4"],
    ["nine rows", csv(COURTYARD.toSpliced(2, 1)), 9, 1, "9 rows (lines 1 to 9), and needs 10"],
    ["nine rows and padding", csv([...COURTYARD.toSpliced(2, 1), EMPTY_ROW]), 9, 1, "9 rows"],
    ["nine rows and a blank line", editLine(PLAIN, 3, () => ""), 10, 1, "9 rows"],
    ["nine rows under a header", csv([labels(String), ...COURTYARD.toSpliced(2, 1)]), 10, 1, "9 rows"],
    ["two mazes", PLAIN + PLAIN, 11, 1, "20 rows"],
    [
      "nine columns and a trailing comma",
      csv(COURTYARD.map((row) => [...row.toSpliced(2, 1), ""])),
      1,
      10,
      "9 columns",
    ],
    [
      "nine columns and an index",
      csv(
        indexed(
          COURTYARD.map((row) => row.toSpliced(2, 1)),
          String,
        ),
      ),
      1,
      11,
      "9 columns",
    ],
    ["a short row", editLine(PLAIN, 3, (line) => line.slice(2)), 3, 10, "9 cells"],
    ["a long row", editLine(PLAIN, 3, (line) => `0,${line}`), 3, 11, "past the tenth"],
    [
      "a short row hidden by trailing commas",
      editLine(PLAIN.replaceAll("\n", ",\n"), 3, (line) => line.slice(2)),
      3,
      10,
      "out of place",
    ],
    [
      "a doubled comma among empty cells",
      editLine(csv(BLANKS), 3, (line) => `,${line}`),
      3,
      10,
      "out of place",
    ],
    [
      "empty cells between spaces",
      csv(
        blanked(
          COURTYARD.with(
            3,
            labels(() => 6),
          ),
        ),
        " ",
      ),
      1,
      4,
      "3 cells",
    ],
    ["empty outer rows that could be padding", csv([...blanked(ISLAND), EMPTY_ROW]), 9, 1, "write 0"],
    [
      "empty outer columns that could be padding",
      csv(blanked(ISLAND)).replaceAll("\n", ",\n"),
      2,
      10,
      "write 0",
    ],
    ["a long tail", `${PLAIN}${"\n".repeat(3000)}5`, 3011, 1, "far past"],
  ])("%s", (_fault, text, line, column, cause) => {
    const { error } = readMaze(text);
    expect(error).toMatchObject({ line, column, message: expect.stringContaining(cause) });
    expect(error.message.toLowerCase()).toContain(`line ${line}, column ${column}`);
  });

  test.each([
    ["", "No maze was found"],
    ["name,age\nAda,36\n", "No maze was found"],
    ["PK\x03\x04rest", ".xlsx"],
    ["\xd0\xcf\x11\xe0rest", ".xls"],
    ["\x7fELF\x02\x01\x01\0", "binary data"],
  ])("a file of %j", (content, cause) => {
    expect(readMazeFile(Buffer.from(content, "latin1")).error.message).toContain(cause);
  });

  test("one byte over 64 kB", () => {
    const largest = PLAIN.padEnd(MAX_MAZE_BYTES);
    expect(readMaze(largest).maze).toEqual(COURTYARD);
    expect(readMaze(`${largest.slice(0, -1)}é`).error.message).toContain("over 64 kB");
    expect(readMazeFile(Buffer.from(`${largest} `)).error.message).toContain("over 64 kB");
  });
});
