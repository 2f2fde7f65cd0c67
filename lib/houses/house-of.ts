import { eq, inArray } from "drizzle-orm";
import type { Queries } from "@/db/client";
import { houseMembers, houses } from "@/db/schema/houses";
import type { HouseCopy } from "@/lib/games/house";
import { findHouse, houseColumns } from "./house";

/** By user id. Those without a house are left out. */
export async function housesOf(tx: Queries, userIds: string[]): Promise<Map<string, HouseCopy>> {
  const rows = await tx
    .select({ userId: houseMembers.userId, house: houseColumns })
    .from(houseMembers)
    .innerJoin(houses, eq(houses.id, houseMembers.houseId))
    .where(inArray(houseMembers.userId, userIds));
  return new Map(rows.map(({ userId, house }) => [userId, house]));
}

export async function houseOf(tx: Queries, userId: string): Promise<HouseCopy | null> {
  return (await housesOf(tx, [userId])).get(userId) ?? null;
}

/** The house that an entrant's request names, or the player's own when it names none. */
export function houseForEntrant(tx: Queries, userId: string, request: unknown): Promise<HouseCopy | null> {
  const named = typeof request === "object" && request && "house" in request ? request.house : null;
  return named === null || named === undefined ? houseOf(tx, userId) : findHouse(tx, named);
}
