import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setFlagsFromString } from "node:v8";
import { PGlite } from "@electric-sql/pglite";

/** Making an embedded database takes seconds, so one is made for the whole run, and each test file loads a copy. */
export default async function makeEmptyDatabase({ provide }) {
  // As in the workers: see vitest.config.js.
  setFlagsFromString("--liftoff-only");
  const folder = mkdtempSync(join(tmpdir(), "duelling-club-"));
  const client = await PGlite.create();
  writeFileSync(
    join(folder, "empty.tar"),
    new Uint8Array(await (await client.dumpDataDir("none")).arrayBuffer()),
  );
  await client.close();
  provide("emptyDatabase", join(folder, "empty.tar"));
  return () => rmSync(folder, { recursive: true });
}
