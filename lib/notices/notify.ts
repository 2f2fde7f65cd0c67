import { sql } from "drizzle-orm";
import type { Queries } from "@/db/client";
import { now } from "@/lib/clock";
import type { NoticeKind } from "./kinds";

export interface Occasion {
  userId: string;
  matchId: string;
  kind: NoticeKind;
}

/** Writes a notice in the caller's transaction. One statement: this is on the path of every move. */
export async function notify(tx: Queries, { userId, matchId, kind }: Occasion): Promise<void> {
  await tx.execute(sql`
    insert into notices (user_id, match_id, kind, at) values (${userId}, ${matchId}, ${kind}, ${now().toISOString()})
    on conflict (user_id, match_id, kind) do update set at = excluded.at, read = false
  `);
}
