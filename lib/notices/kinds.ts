import type { Channel, NoticeKind } from "@/db/schema/notices";

export type { Channel, NoticeKind };

export const NOTICE_KINDS = [
  "turn",
  "deadline",
  "challenge",
  "result",
  "route",
] as const satisfies NoticeKind[];
export const CHANNELS = ["app", "push", "mail"] as const satisfies Channel[];
