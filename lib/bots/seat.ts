import { z } from "zod";
import type { Queries } from "@/db/client";
import { users } from "@/db/schema/accounts";
import type { User } from "@/lib/accounts/user";
import { Refused } from "@/lib/errors";
import type { BotLevel } from "@/lib/games/bot";
import { BOTS } from "@/lib/games/bot-registry";
import { parseInput } from "@/lib/input";
import { requireOpenSeat } from "@/lib/matches/invitations";
import type { Match } from "@/lib/matches/match";
import { matchFor } from "@/lib/matches/present";
import { beginIfFull, readEntrant, takeSeat } from "@/lib/matches/seating";
import { atTable, requireCreator, requireStatus, type Table } from "@/lib/matches/table";
import { BOTS_ARE_UNRATED } from "@/lib/matches/terms";
import { freshRandom } from "@/lib/seed";
import { botLevelSchema, botUser } from "./roster";

const requestSchema = z.object({ level: botLevelSchema });

export async function seatBot(tx: Queries, table: Table, level: BotLevel): Promise<Table> {
  const bot = botUser(level);
  await tx.insert(users).values(bot).onConflictDoNothing();
  const entrant = await readEntrant(tx, table, bot, BOTS[table.game].entrant?.(freshRandom));
  return takeSeat(tx, table, bot, { entrant });
}

/** The creator gives one empty seat to the computer. */
export function addBot(user: User, id: unknown, request: unknown): Promise<Match> {
  const { level } = parseInput(requestSchema, request);
  return atTable(id, async (tx, table) => {
    requireCreator(table, user);
    requireStatus(table, "waiting");
    requireOpenSeat(table);
    if (table.rated) throw new Refused("conflict", { code: "cannot_be_rated", message: BOTS_ARE_UNRATED });
    return matchFor(await beginIfFull(tx, await seatBot(tx, table, level)), user);
  });
}
