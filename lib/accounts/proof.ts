import { and, eq, gt } from "drizzle-orm";
import { z } from "zod";
import { db, only } from "@/db/client";
import { identities, users } from "@/db/schema/accounts";
import { Refused } from "@/lib/errors";
import { tryPassword } from "./attempts";
import { nameKeyOf } from "./names";
import type { User } from "./user";

export const PROOF_MINUTES = 10;

export const proofSchema = z
  .string("Enter your password.")
  .optional()
  .describe("The current password. An account that has none signs in at its provider just before.");

/** What a member must show: their password; or, having none, a sign-in at a provider, unless one is recent. */
export type Proof = "password" | "provider" | "shown";

async function passwordHashOf(user: User): Promise<string | null> {
  return only(await db().select({ hash: users.passwordHash }).from(users).where(eq(users.id, user.id))).hash;
}

export async function proofNeededOf(user: User): Promise<Proof> {
  if (await passwordHashOf(user)) return "password";
  const since = new Date(Date.now() - PROOF_MINUTES * 60_000);
  const recent = await db().$count(
    identities,
    and(eq(identities.userId, user.id), gt(identities.usedAt, since)),
  );
  return recent > 0 ? "shown" : "provider";
}

/** For changes that a borrowed browser must not be able to make. `field` is where the password was typed. */
export async function requireProof(
  user: User,
  address: string,
  password: string | undefined,
  field = "password",
): Promise<void> {
  const needed = await proofNeededOf(user);
  if (needed === "shown") return;
  if (needed === "provider") {
    const message = "Confirm that it is you first, at the top of your account page.";
    throw new Refused("forbidden", { code: "confirm_first", message });
  }
  if (!password)
    throw new Refused("illegal", { code: "invalid_input", message: "Enter your current password.", field });
  const passwordHash = await passwordHashOf(user);
  if (await tryPassword({ nameKey: nameKeyOf(user.name), address, password, passwordHash })) return;
  const message = "That is not your current password.";
  throw new Refused("forbidden", { code: "wrong_password", message, field });
}
