import { timestamp, type PgTimestampBuilderInitial } from "drizzle-orm/pg-core";

/** Milliseconds, as a Date holds them, so that a time read back can serve as a paging key. */
export function moment(): PgTimestampBuilderInitial<""> {
  return timestamp({ withTimezone: true, precision: 3, mode: "date" });
}
