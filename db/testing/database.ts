import { openAsBlob } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { afterAll, beforeAll, inject } from "vitest";
import { setConnection } from "../client";
import { connectionTo } from "../embedded";
import { openPostgres } from "../postgres";
import { startWakes } from "../wakes";
import { scratchPostgres } from "./scratch-postgres";

export const MIGRATIONS = join(import.meta.dirname, "../migrations");

export async function newEmbedded() {
  return connectionTo(
    await PGlite.create({ loadDataDir: await openAsBlob(inject("emptyDatabase")) }),
    MIGRATIONS,
  );
}

/** On the server at TEST_DATABASE_URL, or else embedded. Closing it drops it. */
export async function newDatabase() {
  if (!process.env.TEST_DATABASE_URL) return newEmbedded();
  const scratch = await scratchPostgres();
  const connection = await openPostgres(scratch.url, MIGRATIONS);
  return { ...connection, close: () => connection.close().then(scratch.drop) };
}

/** Gives the test file a database of its own. */
export function withDatabase() {
  let connection;
  beforeAll(async () => {
    connection = await newDatabase();
    setConnection(connection);
    await startWakes(connection);
  });
  afterAll(() => connection.close());
}
