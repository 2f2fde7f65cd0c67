import type { NextAuthConfig } from "next-auth";
import { log } from "@/lib/log";

/** next-auth's own prints whatever came with an error, such as a provider's answer or a query's parameters. */
export const authLogger: NextAuthConfig["logger"] = {
  error(error) {
    const { type = error.name, cause } = error as Error & { type?: string; cause?: { err?: unknown } };
    log.error({ from: "next-auth", type, error: cause?.err ?? error }, "A sign-in failed");
  },
  warn: (type) => log.warn({ from: "next-auth", type }, "Signing in gave a warning"),
  debug() {},
};
