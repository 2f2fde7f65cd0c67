import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll } from "vitest";

/** Gives the test file a folder, and the function that names a path in it. */
export function withFolder() {
  const folder = mkdtempSync(join(tmpdir(), "duelling-club-"));
  afterAll(() => rmSync(folder, { recursive: true }));
  return (...names) => join(folder, ...names);
}
