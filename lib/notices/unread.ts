import { and, countDistinct, eq, not } from "drizzle-orm";
import { db, only } from "@/db/client";
import { notices } from "@/db/schema/notices";
import type { User } from "@/lib/users/user";
import { isToBeTold } from "./current";

/** A match counts once, as it has one line in the list. */
export async function countUnread(user: User): Promise<number> {
  const rows = await db()
    .select({ unread: countDistinct(notices.matchId) })
    .from(notices)
    .where(and(eq(notices.userId, user.id), not(notices.read), isToBeTold("app")));
  return only(rows).unread;
}
