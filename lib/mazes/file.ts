import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import type { CheckedMaze } from "@/lib/games/triwizard/maze/check";
import { MAX_MAZE_BYTES, readMazeFile } from "@/lib/games/triwizard/maze/read";

const CAUSES: Record<string, string> = {
  ENOENT: "There is no such file.",
  ENOTDIR: "There is no such file.",
  EISDIR: "This is a folder, not a file.",
  EACCES: "You do not have permission to read this file.",
};

/** Stops one byte past the limit, so a huge file or an endless device is refused at once. */
export async function readMazeAt(path: string): Promise<CheckedMaze> {
  let bytes: Uint8Array;
  try {
    bytes = await buffer(createReadStream(path, { end: MAX_MAZE_BYTES }));
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return { error: { message: CAUSES[code] ?? `The file cannot be read (${message}).` } };
  }
  return readMazeFile(bytes);
}
