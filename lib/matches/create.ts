import { z } from "zod";
import { db, only, type Queries } from "@/db/client";
import { matches } from "@/db/schema/matches";
import type { User } from "@/lib/accounts/user";
import { now } from "@/lib/clock";
import { hashText } from "@/lib/games/random";
import { GAMES } from "@/lib/games/registry";
import { newId } from "@/lib/ids";
import { parseInput } from "@/lib/input";
import { newSeed } from "@/lib/seed";
import type { Match } from "./match";
import { matchFor } from "./present";
import { begin, takeSeat } from "./seating";
import type { Table } from "./table";
import { readTerms, type Terms } from "./terms";

/** Pass-and-play takes `entrants`, one for each seat. */
const entrantsSchema = z.object({
  entrant: z.unknown().optional(),
  entrants: z.array(z.unknown()).default([]),
});

/** A new match with nobody seated. */
export async function layTable(tx: Queries, terms: Terms): Promise<Table> {
  const seed = newSeed();
  const rulesVersion = GAMES[terms.game].rules.version;
  const row = {
    ...terms,
    id: newId(),
    rulesVersion,
    seed,
    seedHash: hashText(seed),
    status: "waiting",
    createdAt: now(),
    updatedAt: now(),
  } as const;
  return { ...only(await tx.insert(matches).values(row).returning()), seated: [] };
}

export async function createMatch(user: User, request: unknown): Promise<Match> {
  const terms = readTerms(user, request);
  const { entrant, entrants } = parseInput(entrantsSchema, request);

  return db().transaction(async (tx) => {
    let table = await layTable(tx, terms);
    for (let seat = 0; seat < (terms.passAndPlay ? terms.seatCount : 1); seat++) {
      table = await (seat === 0 && entrants.length === 0
        ? takeSeat(tx, table, user, entrant)
        : takeSeat(tx, table, user, entrants[seat], `entrants.${seat}`));
    }
    return matchFor(table.seated.length === table.seatCount ? await begin(tx, table) : table, user);
  });
}
