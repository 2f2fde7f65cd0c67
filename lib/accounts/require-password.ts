import { Refused } from "@/lib/errors";
import { tryPassword } from "./attempts";
import { findAccount } from "./find";
import { nameKeyOf } from "./names";
import type { User } from "./user";

/** For changes that a borrowed browser must not be able to make. `field` is where the password was typed. */
export async function requirePassword(
  user: User,
  address: string,
  password: string,
  field: string,
): Promise<void> {
  const passwordHash = (await findAccount(user.name))?.passwordHash ?? null;
  if (await tryPassword({ nameKey: nameKeyOf(user.name), address, password, passwordHash })) return;
  throw new Refused("forbidden", {
    code: "wrong_password",
    message: "That is not your current password.",
    field,
  });
}
