import { eq, getTableColumns, sql } from "drizzle-orm";
import { db, type Queries } from "@/db/client";
import { matches } from "@/db/schema/matches";
import { wake } from "@/db/wakes";
import type { User } from "@/lib/accounts/user";
import { now } from "@/lib/clock";
import { Refused } from "@/lib/errors";
import type { Seat } from "@/lib/games/rules";
import type { Route } from "@/lib/games/triwizard/route";
import { isId } from "@/lib/ids";
import type { Player } from "./match";

export type MatchRow = typeof matches.$inferSelect;

export interface Seated extends Player {
  userId: string;
}

/** A match with everyone seated at it, secrets and all. Never send one to a client. */
export interface Table extends MatchRow {
  seated: Seated[];
  invited: { userId: string; name: string }[];
  /** With those who have yet to answer it. */
  rematch: { id: string; awaits: string[] } | null;
  /** Each is its own seat's secret. A table that has just been opened has none. */
  routes?: Partial<Record<Seat, Route>>;
}

const seatedColumn = sql<Seated[]>`(
  select coalesce(json_agg(json_build_object(
    'seat', s.seat, 'userId', s.user_id, 'name', u.name, 'kind', u.kind, 'champion', s.entrant->>'name',
    'seriesWins', s.series_wins,
    'ratingChange', (
      select json_build_object('before', c.before, 'after', c.after, 'provisional', c.provisional)
      from rating_changes c where c.match_id = s.match_id and c.user_id = s.user_id
    )
  ) order by s.seat), '[]')
  from seats s join users u on u.id = s.user_id
  where s.match_id = matches.id
)`;

const invitedColumn = sql<Table["invited"]>`case when matches.status = 'waiting' then (
  select coalesce(json_agg(json_build_object('userId', i.user_id, 'name', u.name) order by u.name), '[]')
  from invitations i join users u on u.id = i.user_id
  where i.match_id = matches.id
) else '[]' end`;

const rematchColumn = sql<Table["rematch"]>`case when matches.status = 'finished' then (
  select json_build_object('id', r.id, 'awaits', array(select i.user_id from invitations i where i.match_id = r.id))
  from matches r where r.rematch_of = matches.id and r.status <> 'aborted'
  limit 1
) end`;

const routesColumn = sql<
  Table["routes"]
>`case when matches.game = 'triwizard' and matches.status = 'active' then (
  select coalesce(json_object_agg(r.seat, json_build_object('cells', r.cells, 'stoppedBy', r.stopped_by)), '{}')
  from routes r where r.match_id = matches.id
) else '{}' end`;

export const tableColumns = {
  ...getTableColumns(matches),
  seated: seatedColumn,
  invited: invitedColumn,
  rematch: rematchColumn,
  routes: routesColumn,
};

function noSuchMatch(): Refused {
  return new Refused("missing", { code: "no_such_match", message: "There is no match at this address." });
}

export function matchTopic(id: string): string {
  return `match ${id}`;
}

export async function loadTable(tx: Queries, id: unknown): Promise<Table> {
  if (!isId(id)) throw noSuchMatch();
  const [table] = await tx.select(tableColumns).from(matches).where(eq(matches.id, id));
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

/** Changes something beside the game, such as the clock. The version stays, so no move on its way goes stale. */
export async function amendTable(tx: Queries, table: Table, changes: Partial<MatchRow>): Promise<Table> {
  await tx.update(matches).set(changes).where(eq(matches.id, table.id));
  await wake(tx, matchTopic(table.id));
  // The match before shows how the offer of a rematch stands.
  if (table.rematchOf && table.status === "waiting") await wake(tx, matchTopic(table.rematchOf));
  return { ...table, ...changes };
}

/** Writes the match's next version, and wakes whoever is watching it. */
export function saveTable(tx: Queries, table: Table, changes: Partial<MatchRow>): Promise<Table> {
  return amendTable(tx, table, { ...changes, version: table.version + 1, updatedAt: now() });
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

export function requireCreator(table: Table, user: User): void {
  if (table.seated[0]?.userId === user.id) return;
  throw new Refused("forbidden", { code: "not_creator", message: "Only the match's creator can do that." });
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
