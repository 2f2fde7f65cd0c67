import { randomBytes } from "node:crypto";

/** A match's secret: 256 bits from the system's generator, in hex. */
export function newSeed(): string {
  return randomBytes(32).toString("hex");
}
