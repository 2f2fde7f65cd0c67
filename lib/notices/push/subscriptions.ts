import { ECDH } from "node:crypto";
import { eq } from "drizzle-orm";
import { z } from "zod";
import { db } from "@/db/client";
import { sessions } from "@/db/schema/accounts";
import { pushSubscriptions } from "@/db/schema/notices";
import { Refused } from "@/lib/errors";
import { parseInput } from "@/lib/input";
import { settings } from "@/lib/settings";
import { hashToken } from "@/lib/users/sessions";
import { isPushService } from "./services";

function isOnCurve(key: string): boolean {
  try {
    return ECDH.convertKey(key, "prime256v1", "base64url", "base64url", "uncompressed") === key;
  } catch {
    return false;
  }
}

/** As `PushSubscription.toJSON()` gives it. */
const requestSchema = z.object({
  endpoint: z
    .string()
    .regex(/^[!-~]{1,2000}$/)
    .refine(
      (endpoint) => isPushService(endpoint, settings().PUSH_HOSTS),
      "This browser uses a push service that the club does not know. The host can add it to PUSH_HOSTS.",
    ),
  keys: z.object({ p256dh: z.string().min(1).refine(isOnCurve), auth: z.base64url().length(22) }),
});

/** A session has one subscription and an endpoint one owner, so a shared browser serves whoever asked last. */
export async function subscribe(sessionToken: string, request: unknown): Promise<void> {
  const { endpoint, keys } = parseInput(requestSchema, request);
  const sessionHash = hashToken(sessionToken);
  await db().transaction(async (tx) => {
    const [session] = await tx
      .select()
      .from(sessions)
      .where(eq(sessions.tokenHash, sessionHash))
      .for("update");
    if (!session) throw new Refused("signedOut", { code: "signed_out", message: "Sign in first." });
    const subscription = { sessionHash, userId: session.userId, endpoint, ...keys };
    await tx.delete(pushSubscriptions).where(eq(pushSubscriptions.sessionHash, sessionHash));
    await tx
      .insert(pushSubscriptions)
      .values(subscription)
      .onConflictDoUpdate({ target: pushSubscriptions.endpoint, set: subscription });
  });
}

export async function endSubscription(sessionToken: string): Promise<void> {
  await db()
    .delete(pushSubscriptions)
    .where(eq(pushSubscriptions.sessionHash, hashToken(sessionToken)));
}

export async function subscribedEndpoint(sessionToken: string): Promise<string | null> {
  const [subscription] = await db()
    .select({ endpoint: pushSubscriptions.endpoint })
    .from(pushSubscriptions)
    .where(eq(pushSubscriptions.sessionHash, hashToken(sessionToken)));
  return subscription?.endpoint ?? null;
}
