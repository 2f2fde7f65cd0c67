import { closeSync, existsSync, openSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import { tryLock } from "fs-native-extensions";
import { StartupError } from "@/lib/errors";
import type { Connection } from "./client";

/** PGlite has no lock of its own. The system drops this one when the process ends, however it ends. */
function lockFolder(folder: string): () => void {
  const file = openSync(join(folder, "lock"), "a+");
  if (tryLock(file)) return () => closeSync(file);
  closeSync(file);
  throw new StartupError(
    `Another Duelling Club is already using the data folder ${folder}; stop it, or set DATA_DIR to another folder.`,
  );
}

/** Made aside and then renamed, so that an interrupted first start leaves no half-made database. */
async function createDatabase(path: string): Promise<void> {
  const draft = `${path}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, path);
}

export async function connectionTo(client: PGlite, migrationsFolder: string): Promise<Connection> {
  const db = drizzle(client, { casing: "snake_case" });
  await migrate(db, { migrationsFolder });
  return {
    db,
    listen: (channel, onMessage) => client.listen(channel, onMessage),
    // PGlite runs no autovacuum and no checkpointer, so its folder would grow without end.
    async tidy() {
      await client.exec("vacuum analyze");
      await client.exec("checkpoint");
    },
    close: () => client.close(),
  };
}

export async function openEmbedded(folder: string, migrationsFolder: string): Promise<Connection> {
  const unlock = lockFolder(folder);
  const path = join(folder, "database");
  if (!existsSync(path)) await createDatabase(path);
  const connection = await connectionTo(await PGlite.create(path), migrationsFolder);
  return { ...connection, close: () => connection.close().finally(unlock) };
}
