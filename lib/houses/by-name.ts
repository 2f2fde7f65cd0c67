import { z } from "zod";
import { nameKeyOf } from "@/lib/users/names";

export const PAGE_SIZE = 24;

export interface Page<Row> {
  rows: Row[];
  /** The `after` of the next page. */
  next: string | null;
}

/** A name or part of one, as it is compared. Empty when left out. */
export const nameKeySchema = z
  .string()
  .max(100, "That is longer than any name.")
  .refine((text) => !text.includes("\0"), "A name holds no control characters.")
  .transform(nameKeyOf)
  .default("");

/** Give it one row more than a page, if there is one. */
export function pageOf<Row extends { name: string }>(found: Row[]): Page<Row> {
  const rows = found.slice(0, PAGE_SIZE);
  return { rows, next: found.length > PAGE_SIZE ? (rows.at(-1)?.name ?? null) : null };
}
