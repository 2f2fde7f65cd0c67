import { z } from "zod";
import { requireMember, type User } from "@/lib/accounts/user";
import { Refused } from "@/lib/errors";
import { parseInput } from "@/lib/input";
import type { Match } from "./match";
import { matchFor } from "./present";
import { begin, takeSeat } from "./seating";
import { atTable, requireStatus, saveTable, seatOf } from "./table";

const requestSchema = z.object({ entrant: z.unknown().optional() }).default({});

export async function joinMatch(user: User, id: unknown, request?: unknown): Promise<Match> {
  const { entrant } = parseInput(requestSchema, request);

  return atTable(id, async (tx, table) => {
    if (seatOf(table, user) !== null) {
      throw new Refused("conflict", {
        code: "already_seated",
        message: "You already have a seat in this match.",
      });
    }
    if (table.seated.length === table.seatCount) {
      throw new Refused("conflict", { code: "match_full", message: "Every seat in this match is taken." });
    }
    requireStatus(table, "waiting");
    if (table.rated) requireMember(user, "play a rated match");

    const joined = await takeSeat(tx, table, user, entrant);
    const full = joined.seated.length === joined.seatCount;
    return matchFor(await (full ? begin(tx, joined) : saveTable(tx, joined, {})), user);
  });
}
