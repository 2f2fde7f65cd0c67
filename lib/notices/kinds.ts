export const NOTICE_KINDS = ["turn", "deadline", "challenge", "result", "route"] as const;
export type NoticeKind = (typeof NOTICE_KINDS)[number];

export const CHANNELS = ["app", "push", "mail"] as const;
export type Channel = (typeof CHANNELS)[number];
