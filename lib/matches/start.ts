import { Refused } from "@/lib/errors";
import type { Match } from "@/lib/tables/match";
import { hasEnoughPlayers, matchFor } from "@/lib/tables/present";
import { atTable, requireCreator, requireStatus } from "@/lib/tables/table";
import type { User } from "@/lib/users/user";
import { begin } from "./seating";

/** Starts with the seats filled so far. */
export function startMatch(user: User, id: unknown): Promise<Match> {
  return atTable(id, async (tx, table) => {
    requireCreator(table, user);
    requireStatus(table, "waiting");
    if (!hasEnoughPlayers(table)) {
      throw new Refused("conflict", {
        code: "too_few_players",
        message: "This match needs another player first.",
      });
    }
    return matchFor(await begin(tx, table), user);
  });
}
