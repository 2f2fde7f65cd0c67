import { constants, existsSync, statSync } from "node:fs";
import { copyFile, mkdir, mkdtemp, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import type { PGlite, Transaction } from "@electric-sql/pglite";
import { only } from "./client";
import { FolderInUse, lockFolder } from "./folder-lock";

// PGlite has one session, so a long read would hold up every move. A backup reads a copy of its files instead.

const PREFIX = "copy-";
const LOG_SEGMENT = /^[0-9A-F]{24}$/;
const ABANDONED_AFTER_MS = 10 * 60_000;

/** Many files at once, and by sharing blocks where the file system can: play waits for this. */
async function copyTree(from: string, to: string, isNeeded: (name: string) => boolean): Promise<void> {
  await mkdir(to, { mode: 0o700 });
  const entries = (await readdir(from, { withFileTypes: true })).filter(({ name }) => isNeeded(name));
  const copies = entries.map((entry) => {
    const paths = [join(from, entry.name), join(to, entry.name)] as const;
    return entry.isDirectory()
      ? copyTree(...paths, isNeeded)
      : copyFile(...paths, constants.COPYFILE_FICLONE);
  });
  // All must have ended before a failure is cleared up.
  await Promise.allSettled(copies);
  await Promise.all(copies);
}

/** The log's spare segments can outweigh the tables, and opening needs only those since the checkpoint. */
async function filesNeeded(tx: Transaction): Promise<(name: string) => boolean> {
  const { rows } = await tx.query<{ first: string; last: string }>(
    `select redo_wal_file as first, pg_walfile_name(pg_current_wal_insert_lsn()) as last
      from pg_control_checkpoint()`,
  );
  const { first, last } = only(rows);
  return (name) => !LOG_SEGMENT.test(name) || (name >= first && name <= last);
}

function discardCopy(copy: string): Promise<void> {
  return rm(copy, { recursive: true, force: true });
}

/** Makes a data folder within this one, holding the database as it is between two transactions. */
export async function copyDatabase(client: PGlite, folder: string): Promise<string> {
  const copy = await mkdtemp(join(folder, PREFIX));
  const unlock = lockFolder(copy);
  try {
    await client
      .transaction(async (tx) => {
        await tx.exec("checkpoint");
        await copyTree(join(folder, "database"), join(copy, "database"), await filesNeeded(tx));
      })
      .finally(unlock);
    return copy;
  } catch (error) {
    await discardCopy(copy);
    throw error;
  }
}

/** Those whose reader was killed. */
export async function discardAbandonedCopies(folder: string): Promise<void> {
  for (const name of await readdir(folder)) {
    const copy = join(folder, name);
    if (!new RegExp(`^${PREFIX}\\w{6}$`).test(name) || !existsSync(join(copy, "lock"))) continue;
    if (Date.now() - statSync(copy).mtimeMs < ABANDONED_AFTER_MS) continue;
    try {
      lockFolder(copy)();
      await discardCopy(copy);
    } catch (error) {
      if (!(error instanceof FolderInUse)) throw error;
    }
  }
}
