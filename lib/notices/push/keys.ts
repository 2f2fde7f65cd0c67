import { generateVAPIDKeys, type VapidKeys } from "web-push";
import { db } from "@/db/client";
import { pushKeys } from "@/db/schema/notices";

/** Made once and kept in the database: a browser's subscription is bound to them, on every instance. */
export async function clubKeys(): Promise<VapidKeys> {
  const [keys] = await db()
    .select({ publicKey: pushKeys.publicKey, privateKey: pushKeys.privateKey })
    .from(pushKeys);
  if (keys) return keys;
  await db().insert(pushKeys).values(generateVAPIDKeys()).onConflictDoNothing();
  return clubKeys();
}
