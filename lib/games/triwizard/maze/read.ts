import { at } from "../../lists";
import type { Cell } from "../grid";
import { checkMaze, type CheckedMaze } from "./check";
import { decode, refuseBinary, refuseOtherFormats } from "./decode";
import { FREE, mazeOf, type MazeCode } from "./maze";
import { Unreadable, type Place } from "./read-fault";
import { codeIn, isFilled, type Field } from "./read-field";
import { frameOf } from "./read-frame";
import { rowsOf } from "./read-rows";

export const MAX_MAZE_BYTES = 64 * 1024;

const CODES_ALLOWED = "Use 0 (free), 1 to 4 (starts), 5 (wall), 6 (obstacle) or 7 (the cup).";
const LONGEST_QUOTE = 20;

function refuseOversize(size: number): void {
  if (size > MAX_MAZE_BYTES) throw new Unreadable("The file is over 64 kB, far too large for a maze.");
}

function codeOf(field: Field | undefined): MazeCode {
  if (!field || !isFilled(field)) return FREE;
  const code = codeIn(field);
  if (code !== undefined) return code;
  const shown = field.text.slice(0, LONGEST_QUOTE).replace(/[\p{Cc}\p{Cs}]/gu, " ");
  throw new Unreadable(`"${shown}" is not a maze code. ${CODES_ALLOWED}`, field);
}

function mazeIn(text: string): CheckedMaze {
  refuseBinary(text);
  const { rows, firstColumn } = frameOf(rowsOf(text));
  const placeOf = ({ row, col }: Cell): Place => ({ line: at(rows, row).line, column: firstColumn + col });
  const maze = mazeOf(({ row, col }) => codeOf(at(rows, row).fields[firstColumn - 1 + col]));
  const checked = checkMaze(maze, (cell) => `line ${placeOf(cell).line}, column ${placeOf(cell).column}`);
  if ("maze" in checked) return checked;
  const [cell] = checked.error.cells ?? [];
  return { error: { ...checked.error, ...(cell && placeOf(cell)) } };
}

function orFault(read: () => CheckedMaze): CheckedMaze {
  try {
    return read();
  } catch (error) {
    if (error instanceof Unreadable) return { error: error.fault };
    throw error;
  }
}

/** Reads CSV text as people save it. What could be read in two ways is refused. */
export function readMaze(text: string): CheckedMaze {
  return orFault(() => {
    refuseOversize(new TextEncoder().encode(text.slice(0, MAX_MAZE_BYTES + 1)).length);
    return mazeIn(text);
  });
}

/** The first `MAX_MAZE_BYTES + 1` bytes of a file are enough. */
export function readMazeFile(bytes: Uint8Array): CheckedMaze {
  return orFault(() => {
    refuseOtherFormats(bytes);
    refuseOversize(bytes.length);
    return mazeIn(decode(bytes));
  });
}
