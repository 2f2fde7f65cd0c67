import type { User } from "@/lib/accounts/user";
import { advance } from "./advance";
import { leaveTable } from "./cancel";
import type { Match } from "./match";
import { matchFor } from "./present";
import { atTable, requireSeat, requireStatus } from "./table";

/** Before the start, this is the same as cancelling. */
export function resignMatch(user: User, id: unknown): Promise<Match> {
  return atTable(id, async (tx, table) => {
    const seat = requireSeat(table, user);
    if (table.status === "waiting") return matchFor(await leaveTable(tx, table, seat), user);
    requireStatus(table, "active");
    return matchFor(await advance(tx, table, { seat, withdrew: "resignation" }), user);
  });
}
