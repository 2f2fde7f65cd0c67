import { expect, test } from "vitest";
import { withDatabase } from "@/db/testing/database";
import { FOUR_HOUSES } from "@/lib/games/house";
import { listHouses } from "./list";

withDatabase();

test("a new club has the four houses, exactly as the game knows them", async () => {
  const houses = Object.values(FOUR_HOUSES).map((house) => ({ ...house, members: 0 }));
  expect(await listHouses(null)).toEqual({ houses, yours: null, next: null });
});
