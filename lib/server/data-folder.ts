import { randomBytes } from "node:crypto";
import { accessSync, constants, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { causeOf, codeOf, StartupError } from "@/lib/errors";

export function prepareDataFolder(folder: string): string {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    accessSync(folder, constants.W_OK);
    return folder;
  } catch (error) {
    throw new StartupError(`Cannot write to the data folder (${causeOf(error)}); set DATA_DIR to another.`);
  }
}

/** The secret that signs session cookies: made on the first start, and kept so that sign-ins survive a restart. */
export function keptSecret(folder: string): string {
  const file = join(prepareDataFolder(folder), "auth-secret");
  try {
    writeFileSync(file, randomBytes(32).toString("base64url"), { flag: "wx", mode: 0o600 });
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
  }
  const secret = readFileSync(file, "utf8").trim();
  if (!secret) throw new StartupError(`The file ${file} is empty; delete it to have a new secret made.`);
  return secret;
}
