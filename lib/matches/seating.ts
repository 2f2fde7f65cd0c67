import { eq } from "drizzle-orm";
import type { Queries } from "@/db/client";
import { seats } from "@/db/schema/matches";
import type { User } from "@/lib/accounts/user";
import { openingState } from "@/lib/games/referee";
import { GAMES, rulesFor } from "@/lib/games/registry";
import { houseForEntrant } from "@/lib/houses/house-of";
import { parseInput } from "@/lib/input";
import { enterState } from "./advance";
import { loadTable, type Table } from "./table";

/** Gives the user the next free seat. `field` is where in the request the entrant was found. */
export async function takeSeat(
  tx: Queries,
  table: Table,
  user: User,
  request: unknown,
  field = "entrant",
): Promise<Table> {
  const seat = table.seated.length;
  const schema = GAMES[table.game].entrantSchema({
    options: table.options,
    seat,
    rated: table.rated,
    house: await houseForEntrant(tx, user.id, request),
  });
  const entrant = parseInput(schema, request, field);
  await tx.insert(seats).values({ matchId: table.id, seat, userId: user.id, entrant });
  return loadTable(tx, table.id);
}

export async function entrantsOf(tx: Queries, matchId: string): Promise<unknown[]> {
  const rows = await tx
    .select({ entrant: seats.entrant })
    .from(seats)
    .where(eq(seats.matchId, matchId))
    .orderBy(seats.seat);
  return rows.map(({ entrant }) => entrant);
}

/** Starts the match with whoever is seated. */
export async function begin(tx: Queries, table: Table): Promise<Table> {
  const rules = rulesFor(table.game, table.rulesVersion);
  const state = openingState(rules, table.options, await entrantsOf(tx, table.id), table.seed);
  return enterState(tx, table, state, { status: "active", seatCount: table.seated.length });
}
