import type { Connection } from "@/db/client";
import { BOT_CHORE } from "@/lib/bots/move";
import { deadlineChore } from "@/lib/clocks/sweep";
import { NOTICE_CHORES } from "@/lib/notices/chores";
import { forgetLapsedLimits } from "@/lib/rate-limits";
import { ROUTE_CHORE } from "@/lib/routes/walk";
import type { Chore } from "./repeat";

/** What the server does with nobody looking. Each is safe to run on several instances at once. */
export function choresOf(connection: Connection): Chore[] {
  return [
    deadlineChore(),
    BOT_CHORE,
    ROUTE_CHORE,
    ...NOTICE_CHORES,
    { name: "tidy the database", everySeconds: 120, run: () => connection.tidy() },
    { name: "forget lapsed rate limits", everySeconds: 600, run: forgetLapsedLimits },
  ];
}
