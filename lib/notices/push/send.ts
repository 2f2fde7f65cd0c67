import { desc, eq } from "drizzle-orm";
import { generateRequestDetails, type VapidKeys } from "web-push";
import { db } from "@/db/client";
import { sessions } from "@/db/schema/accounts";
import { pushSubscriptions } from "@/db/schema/notices";
import { settings } from "@/lib/settings";
import type { Bundle } from "../bundle";
import { clubKeys } from "./keys";
import { isPushService } from "./services";

const PATIENCE_MS = 15_000;
const KEPT_BY_SERVICE_SECONDS = 86_400;
const MOST_BROWSERS = 10;
const GONE = [404, 410];

type Subscription = typeof pushSubscriptions.$inferSelect;

/** Whom a push service may contact about this club. It must be an HTTPS or mail address. */
function contact(): string {
  const { PUBLIC_URL, MAIL_FROM } = settings();
  return PUBLIC_URL?.startsWith("https:") ? PUBLIC_URL : `mailto:${MAIL_FROM ?? "club@example.org"}`;
}

/** Whether the service took it. Throws when another try might succeed. */
async function pushTo(
  { endpoint, p256dh, auth }: Subscription,
  message: string,
  keys: VapidKeys,
): Promise<boolean> {
  // Checked again, because the host's list may have changed since.
  if (!isPushService(endpoint, settings().PUSH_HOSTS)) return false;
  const { headers, body } = generateRequestDetails({ endpoint, keys: { p256dh, auth } }, message, {
    vapidDetails: { subject: contact(), ...keys },
    TTL: KEPT_BY_SERVICE_SECONDS,
  });
  const response = await fetch(endpoint, {
    method: "POST",
    headers,
    body: new Uint8Array(body),
    redirect: "manual",
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  await response.body?.cancel();
  if (response.ok) return true;
  if (!GONE.includes(response.status))
    throw new Error(`${new URL(endpoint).host} answered ${response.status}.`);
  await db().delete(pushSubscriptions).where(eq(pushSubscriptions.endpoint, endpoint));
  return false;
}

/** Fails only if no browser was reached: another try would tell the others twice. */
export async function pushNotices(userId: string, { title, body, path }: Bundle): Promise<void> {
  const browsers = await db()
    .select({ subscription: pushSubscriptions })
    .from(pushSubscriptions)
    .innerJoin(sessions, eq(sessions.tokenHash, pushSubscriptions.sessionHash))
    .where(eq(pushSubscriptions.userId, userId))
    .orderBy(desc(sessions.createdAt))
    .limit(MOST_BROWSERS);
  const message = JSON.stringify({ title, body, path });
  const keys = await clubKeys();
  const tries = await Promise.allSettled(
    browsers.map(({ subscription }) => pushTo(subscription, message, keys)),
  );
  if (tries.some((tried) => tried.status === "fulfilled" && tried.value)) return;
  const failure = tries.find((tried) => tried.status === "rejected");
  if (failure) throw failure.reason;
}
