import type { Session } from "@/lib/accounts/sessions";
import { json } from "./endpoint";

export function sessionResponse({ token, user }: Session): Response {
  return json({ token, username: user.name }, 201);
}
