import { createHash, randomBytes } from "node:crypto";
import { eq, sql } from "drizzle-orm";
import { db, type Queries } from "@/db/client";
import { sessions, users } from "@/db/schema/accounts";
import { selection } from "@/db/statement";
import { userColumns, type User } from "./user";

export type SessionKind = (typeof sessions.$inferSelect)["kind"];

/** Who is asking to be let in, and for which kind of session. */
export interface Caller {
  address: string;
  kind: SessionKind;
  /** Whoever is signed in already: a guest brings their matches along. */
  user: User | null;
}

export interface Session {
  token: string;
  user: User;
}

/** Only the hash is stored, so a copy of the database signs nobody in. */
export function hashToken(token: string): string {
  return createHash("sha256").update(token).digest("base64url");
}

export function newToken(): string {
  return randomBytes(32).toString("base64url");
}

export async function openSession(tx: Queries, user: User, kind: SessionKind): Promise<Session> {
  const token = newToken();
  await tx.insert(sessions).values({ tokenHash: hashToken(token), userId: user.id, kind });
  return { token, user };
}

const selectUser = selection(
  userColumns,
  sql`from ${sessions} join ${users} on ${users.id} = ${sessions.userId}
    where ${sessions.tokenHash} = ${sql.placeholder("tokenHash")}`,
);

export async function userOfSession(token: string): Promise<User | null> {
  const [user] = await selectUser(db(), { tokenHash: hashToken(token) });
  return user ?? null;
}

export async function endSession(token: string): Promise<void> {
  await db()
    .delete(sessions)
    .where(eq(sessions.tokenHash, hashToken(token)));
}

export async function endSessionsOf(tx: Queries, userId: string): Promise<void> {
  await tx.delete(sessions).where(eq(sessions.userId, userId));
}
