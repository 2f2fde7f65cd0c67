import { join } from "node:path";
import { setConnection, type Connection } from "@/db/client";
import { settings } from "@/lib/settings";
import { prepareDataFolder } from "./data-folder";

/** Opens and migrates the database that the settings name, and makes it the one that use cases get. */
export async function openDatabase(root: string): Promise<Connection> {
  const { DATABASE_URL, DATA_DIR } = settings();
  const migrations = join(root, "db", "migrations");
  const connection = DATABASE_URL
    ? await (await import("@/db/postgres")).openPostgres(DATABASE_URL, migrations)
    : await (await import("@/db/embedded")).openEmbedded(prepareDataFolder(DATA_DIR), migrations);
  setConnection(connection);
  return connection;
}
