import type { User } from "@/lib/accounts/user";
import { Refused } from "@/lib/errors";
import { abort } from "./ending";
import { takeInvitation } from "./invitations";
import type { Match } from "./match";
import { matchFor } from "./present";
import { atTable, loadTable, requireStatus, saveTable } from "./table";

/** Calls off a match for two. At a larger table the seat becomes an open one. */
export function declineMatch(user: User, id: unknown): Promise<Match> {
  return atTable(id, async (tx, table) => {
    requireStatus(table, "waiting");
    if (!(await takeInvitation(tx, table, user))) {
      throw new Refused("forbidden", { code: "not_invited", message: "No seat here is kept for you." });
    }
    const declined =
      table.seatCount === 2 ? abort(tx, table, "declined") : saveTable(tx, await loadTable(tx, id), {});
    return matchFor(await declined, user);
  });
}
