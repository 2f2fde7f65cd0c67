import { openAsBlob } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { afterAll, beforeAll, inject } from "vitest";
import { setConnection } from "../client";
import { connectionTo } from "../embedded";
import { openPostgres } from "../postgres";
import { startWakes } from "../wakes";
import { scratchPostgres } from "./scratch-postgres";

const MIGRATIONS = join(import.meta.dirname, "../migrations");

/** Gives the test file a database of its own: on the server at TEST_DATABASE_URL, or else embedded. */
export function withDatabase() {
  let connection, scratch;
  beforeAll(async () => {
    scratch = process.env.TEST_DATABASE_URL ? await scratchPostgres() : null;
    connection = scratch
      ? await openPostgres(scratch.url, MIGRATIONS)
      : await connectionTo(
          await PGlite.create({ loadDataDir: await openAsBlob(inject("emptyDatabase")) }),
          MIGRATIONS,
        );
    setConnection(connection);
    await startWakes(connection);
  });
  afterAll(async () => {
    await connection.close();
    await scratch?.drop();
  });
}
