import { sql } from "drizzle-orm";
import { drizzle } from "drizzle-orm/postgres-js";
import { migrate } from "drizzle-orm/postgres-js/migrator";
import postgres from "postgres";
import { causeOf, StartupError } from "@/lib/errors";
import type { Connection } from "./client";
import { MIGRATION_LOCK } from "./versions";

const OPTIONS = { onnotice: false, connect_timeout: 10 } as const;

async function prepare(url: string, migrationsFolder?: string): Promise<void> {
  const client = postgres(url, { ...OPTIONS, max: 1, max_lifetime: null });
  try {
    // Held until this connection ends, so that instances starting together take turns.
    await drizzle(client).execute(sql`select pg_advisory_lock(${MIGRATION_LOCK})`);
    if (migrationsFolder) await migrate(drizzle(client), { migrationsFolder });
  } finally {
    await client.end({ timeout: 1 });
  }
}

/** For the host to read, so without its password. */
export function describePostgres(url: string): string {
  const { host, pathname } = new URL(url);
  return `the PostgreSQL database at ${host}${pathname}`;
}

/** Without a folder of migrations, it leaves the tables as it finds them. */
export async function openPostgres(url: string, migrationsFolder?: string): Promise<Connection> {
  try {
    await prepare(url, migrationsFolder);
  } catch (error) {
    throw new StartupError(
      `Cannot use ${describePostgres(url)} (${causeOf(error)}); check that it is running and that DATABASE_URL is right.`,
    );
  }
  // The driver's own waits between tries grow to 20 s, which would keep the club down after its database was back.
  const backoff = (failures: number): number => Math.min(0.05 * 2 ** failures, 1);
  const client = postgres(url, { ...OPTIONS, queue_timeout: 10, backoff });
  return {
    db: drizzle(client, { casing: "snake_case" }),
    listen: (channel, onMessage, onConnect) => client.listen(channel, onMessage, onConnect),
    tidy: async () => {},
    close: () => client.end({ timeout: 2 }),
  };
}
