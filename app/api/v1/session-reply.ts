import type { Session } from "@/lib/accounts/sessions";
import { json, type Reply } from "./reply";

export function sessionReply({ token, user }: Session): Reply {
  return json({ token, username: user.name }, 201);
}
