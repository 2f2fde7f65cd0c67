import type { Connection } from "@/db/client";
import { forgetLapsedLimits } from "@/lib/rate-limits";
import type { Chore } from "./repeat";

/** What the server does with nobody looking. Each is safe to run on several instances at once. */
export function choresOf(connection: Connection): Chore[] {
  return [
    { name: "tidy the database", everySeconds: 120, run: () => connection.tidy() },
    { name: "forget lapsed rate limits", everySeconds: 600, run: forgetLapsedLimits },
  ];
}
