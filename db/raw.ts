import type { SQL } from "drizzle-orm";
import type { Queries } from "./client";

/** The drivers wrap a raw query's rows differently, and agree only on text and small numbers. */
export async function rowsOf<Row>(tx: Queries, query: SQL): Promise<Row[]> {
  const result = (await tx.execute(query)) as Row[] | { rows: Row[] };
  return Array.isArray(result) ? result : result.rows;
}
