import { existsSync, renameSync, rmSync } from "node:fs";
import { join } from "node:path";
import { PGlite } from "@electric-sql/pglite";
import { drizzle } from "drizzle-orm/pglite";
import { migrate } from "drizzle-orm/pglite/migrator";
import type { Connection } from "./client";
import { copyDatabase, discardAbandonedCopies } from "./copies";
import { lockFolder } from "./folder-lock";

/** Made aside and then renamed, so that an interrupted first start leaves no half-made database. */
async function createDatabase(path: string): Promise<void> {
  const draft = `${path}.new`;
  rmSync(draft, { recursive: true, force: true });
  await (await PGlite.create(draft)).close();
  renameSync(draft, path);
}

/** By autovacuum's own rule. Analysing every table of a large club would hold up play for seconds. */
async function analyzeChanged(client: PGlite): Promise<void> {
  await client.exec("select pg_stat_force_next_flush()");
  const { rows } = await client.query<{ name: string }>(
    `select relid::regclass::text as name from pg_stat_user_tables
      where last_analyze is null or n_mod_since_analyze > 50 + n_live_tup / 10`,
  );
  for (const { name } of rows) await client.exec(`analyze ${name}`);
}

/** Without a folder of migrations, it leaves the tables as it finds them. */
export async function connectionTo(client: PGlite, migrationsFolder?: string): Promise<Connection> {
  const db = drizzle(client, { casing: "snake_case" });
  if (migrationsFolder) await migrate(db, { migrationsFolder });
  return {
    db,
    listen: (channel, onMessage) => client.listen(channel, onMessage),
    // PGlite runs no autovacuum and no checkpointer, so its folder would grow without end.
    async tidy() {
      await client.exec("vacuum");
      await analyzeChanged(client);
      await client.exec("checkpoint");
    },
    close: () => client.close(),
  };
}

export async function openEmbedded(folder: string, migrationsFolder?: string): Promise<Connection> {
  const unlock = lockFolder(folder);
  const path = join(folder, "database");
  if (!existsSync(path)) await createDatabase(path);
  const client = await PGlite.create(path);
  const connection = await connectionTo(client, migrationsFolder);
  return {
    ...connection,
    tidy: () => connection.tidy().then(() => discardAbandonedCopies(folder)),
    copy: () => copyDatabase(client, folder),
    close: () => connection.close().finally(unlock),
  };
}
