import { and, eq, gt, inArray, notInArray, or, sql, type SQL } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { houses } from "@/db/schema/houses";
import { nameKeyOf } from "@/lib/accounts/names";
import type { User } from "@/lib/accounts/user";
import { LINEAGES, type HouseCopy } from "@/lib/games/house";
import { parseInput } from "@/lib/input";
import { houseColumns, memberCountColumn } from "./house";
import { houseOf } from "./house-of";

export const HOUSES_PER_PAGE = 24;

export interface ListedHouse extends HouseCopy {
  members: number;
}

export interface HouseList {
  houses: ListedHouse[];
  yours: string | null;
  /** The `after` of the next page. */
  next: string | null;
}

const nameText = z
  .string()
  .max(100, "That is longer than any house's name.")
  .refine((text) => !text.includes("\0"), "A house's name holds no control characters.")
  .transform(nameKeyOf);

const requestSchema = z.object({ q: nameText.optional(), after: nameText.optional() });

function select(where: SQL | undefined): Promise<ListedHouse[]> {
  return db()
    .select({ ...houseColumns, members: memberCountColumn })
    .from(houses)
    .where(where)
    .orderBy(houses.nameKey)
    .limit(HOUSES_PER_PAGE + 1);
}

/** The four and the viewer's own lead the first page; the rest follow by name. `q` is part of a name, or an id. */
export async function listHouses(viewer: User | null, request: unknown = {}): Promise<HouseList> {
  const { q, after } = parseInput(requestSchema, request);
  const yours = (viewer && (await houseOf(db(), viewer.id))?.id) ?? null;
  const leadingIds = [...new Set([...LINEAGES, ...(yours ? [yours] : [])])];
  const found = q ? or(sql`strpos(${houses.nameKey}, ${q}) > 0`, eq(sql`lower(${houses.id})`, q)) : undefined;

  const leading = after ? [] : await select(and(found, inArray(houses.id, leadingIds)));
  leading.sort((one, other) => leadingIds.indexOf(one.id) - leadingIds.indexOf(other.id));
  const rest = await select(and(found, notInArray(houses.id, leadingIds), gt(houses.nameKey, after ?? "")));
  const page = rest.slice(0, HOUSES_PER_PAGE);
  const next = rest.length > page.length ? (page.at(-1)?.name ?? null) : null;
  return { houses: [...leading, ...page], yours, next };
}
