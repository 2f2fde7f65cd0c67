import type { Match } from "@/lib/tables/match";
import { matchFor } from "@/lib/tables/present";
import { atTable, requireSeat, requireStatus } from "@/lib/tables/table";
import type { User } from "@/lib/users/user";
import { advance } from "./advance";
import { leaveTable } from "./cancel";

/** Before the start, this is the same as cancelling. */
export function resignMatch(user: User, id: unknown): Promise<Match> {
  return atTable(id, async (tx, table) => {
    const seat = requireSeat(table, user);
    if (table.status === "waiting") return matchFor(await leaveTable(tx, table, seat), user);
    requireStatus(table, "active");
    return matchFor(await advance(tx, table, { seat, withdrew: "resignation" }), user);
  });
}
