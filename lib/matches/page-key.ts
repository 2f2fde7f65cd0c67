import { sql, type SQLWrapper, type SQL } from "drizzle-orm";
import { z } from "zod";

// Lists of matches page by a time and an id, since many can share one instant.

export const pageKeySchema = z.string().regex(/^\d{1,13}_\w+$/, '"before" is the "next" of an earlier page.');

export function pageKey(time: Date, id: string): string {
  return `${time.getTime()}_${id}`;
}

export function olderThan(key: string | undefined, time: SQLWrapper, id: SQLWrapper): SQL | undefined {
  if (!key) return undefined;
  const [lastTime, lastId] = key.split("_");
  return sql`(${time}, ${id}) < (${new Date(Number(lastTime)).toISOString()}, ${lastId})`;
}
