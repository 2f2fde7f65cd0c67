import { and, inArray, isNotNull, notInArray, sql, type SQL, type SQLWrapper } from "drizzle-orm";
import type { Queries } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { Refused } from "@/lib/errors";

/** Whether the user with this id is neither suspended nor deleted. */
export function isNotBarred(userId: SQLWrapper): SQL {
  return notInArray(userId, sql`(select b.id from users b where b.barred_at is not null)`);
}

/** The words do not say why. */
export async function requireNotBarred(tx: Queries, userIds: string[]): Promise<void> {
  const [barred] = await tx
    .select({ name: users.name, kind: users.kind })
    .from(users)
    .where(and(inArray(users.id, userIds), isNotNull(users.barredAt)));
  if (!barred) return;
  const message =
    barred.kind === "deleted" ? "That player has left the club." : `${barred.name} cannot play at present.`;
  throw new Refused("conflict", { code: "player_unavailable", message });
}
