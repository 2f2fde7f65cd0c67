import { eq, getTableColumns, sql } from "drizzle-orm";
import { db, only, type Queries } from "@/db/client";
import { matches } from "@/db/schema/matches";
import { wake } from "@/db/wakes";
import type { User } from "@/lib/accounts/user";
import { now } from "@/lib/clock";
import { Refused } from "@/lib/errors";
import type { Seat } from "@/lib/games/rules";
import { isId } from "@/lib/ids";
import type { Player } from "./match";

export type MatchRow = typeof matches.$inferSelect;

export interface Seated extends Player {
  userId: string;
}

/** A match with everyone seated at it, secrets and all. Never send one to a client. */
export interface Table extends MatchRow {
  seated: Seated[];
}

export const seatedColumn = sql<Seated[]>`(
  select coalesce(json_agg(json_build_object(
    'seat', s.seat, 'userId', s.user_id, 'name', u.name, 'kind', u.kind, 'champion', s.entrant->>'name',
    'ratingChange', (
      select json_build_object('before', c.before, 'after', c.after, 'provisional', c.provisional)
      from rating_changes c where c.match_id = s.match_id and c.user_id = s.user_id
    )
  ) order by s.seat), '[]')
  from seats s join users u on u.id = s.user_id
  where s.match_id = matches.id
)`;

function noSuchMatch(): Refused {
  return new Refused("missing", { code: "no_such_match", message: "There is no match at this address." });
}

export function matchTopic(id: string): string {
  return `match ${id}`;
}

export async function loadTable(tx: Queries, id: unknown): Promise<Table> {
  if (!isId(id)) throw noSuchMatch();
  const [table] = await tx
    .select({ ...getTableColumns(matches), seated: seatedColumn })
    .from(matches)
    .where(eq(matches.id, id));
  if (!table) throw noSuchMatch();
  return table;
}

export async function lockTable(tx: Queries, id: unknown): Promise<Table> {
  // Two statements: one that had waited for the lock would still see the seats as they were before.
  if (isId(id))
    await tx.select({ id: matches.id }).from(matches).where(eq(matches.id, id)).for("no key update");
  return loadTable(tx, id);
}

/** One transaction with the match locked. Nobody is answered or woken before it commits. */
export function atTable<T>(id: unknown, work: (tx: Queries, table: Table) => Promise<T>): Promise<T> {
  return db().transaction(async (tx) => work(tx, await lockTable(tx, id)));
}

/** Writes the match's next version, and wakes whoever is watching it. */
export async function saveTable(tx: Queries, table: Table, changes: Partial<MatchRow>): Promise<Table> {
  const next = { ...changes, version: table.version + 1, updatedAt: now() };
  only(await tx.update(matches).set(next).where(eq(matches.id, table.id)).returning({ id: matches.id }));
  await wake(tx, matchTopic(table.id));
  return { ...table, ...next };
}

/** In pass-and-play the one user has every seat, and sits in whichever is to move. */
export function seatOf(table: Pick<Table, "seated" | "toMove">, user: Pick<User, "id"> | null): Seat | null {
  const own = table.seated.filter(({ userId }) => userId === user?.id);
  return (own.find(({ seat }) => seat === table.toMove) ?? own[0])?.seat ?? null;
}

export function requireSeat(table: Table, user: User): Seat {
  const seat = seatOf(table, user);
  if (seat !== null) return seat;
  throw new Refused("forbidden", { code: "not_your_match", message: "You have no seat in this match." });
}

const NOT_NOW: Record<MatchRow["status"], string> = {
  waiting: "This match has not started yet.",
  active: "This match has already started.",
  finished: "This match is over.",
  aborted: "This match was called off.",
};

export function requireStatus({ status }: MatchRow, wanted: MatchRow["status"]): void {
  if (status !== wanted) throw new Refused("conflict", { code: `match_${status}`, message: NOT_NOW[status] });
}
