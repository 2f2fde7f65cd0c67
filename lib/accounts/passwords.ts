import { hash, verify } from "@node-rs/argon2";
import { z } from "zod";
import { PASSWORD_LENGTH } from "@/lib/users/limits";

export const newPasswordSchema = z
  .string("Enter a password.")
  .min(PASSWORD_LENGTH.min, `A password has at least ${PASSWORD_LENGTH.min} characters.`)
  .max(PASSWORD_LENGTH.max, `A password has at most ${PASSWORD_LENGTH.max} characters.`)
  .refine((password) => !/\p{Cc}/u.test(password), "A password cannot hold control characters.");

/** Argon2id. Normalised, because keyboards differ in how they spell an accented letter. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize("NFKC"), { memoryCost: 19_456, timeCost: 2, parallelism: 1 });
}

export async function isPasswordOf(passwordHash: string | null, password: string): Promise<boolean> {
  return passwordHash !== null && verify(passwordHash, password.normalize("NFKC"));
}
