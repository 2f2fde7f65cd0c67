import { cache } from "react";
import { readInbox } from "@/lib/matches/inbox";

/** One read serves the header and the front page. */
export const inboxOf = cache(readInbox);
