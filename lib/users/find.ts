import { eq } from "drizzle-orm";
import { db } from "@/db/client";
import { users } from "@/db/schema/accounts";
import { nameKeyOf } from "./names";

export type Account = typeof users.$inferSelect;

/** The member with this name, however it is typed. */
export async function findAccount(name: string): Promise<Account | null> {
  // PostgreSQL rejects a query that holds a NUL, and no name has one.
  if (name.includes("\0")) return null;
  const [account] = await db()
    .select()
    .from(users)
    .where(eq(users.nameKey, nameKeyOf(name)));
  return account ?? null;
}
