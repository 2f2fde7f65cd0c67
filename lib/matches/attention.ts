import { countUnread } from "@/lib/notices/unread";
import type { User } from "@/lib/users/user";
import { readInbox, type Inbox } from "./inbox";

/** What the header shows on every page. */
export interface Attention {
  /** Ids of the matches that wait on the user: turns by urgency, then challenges. */
  waiting: string[];
  unreadNotices: number;
}

export async function readAttention(user: User, inbox: Promise<Inbox> = readInbox(user)): Promise<Attention> {
  const { yourTurn, challenges } = await inbox;
  return {
    waiting: [...yourTurn, ...challenges].map(({ id }) => id),
    unreadNotices: await countUnread(user),
  };
}
