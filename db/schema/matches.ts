import { sql } from "drizzle-orm";
import {
  boolean,
  index,
  integer,
  jsonb,
  pgTable,
  primaryKey,
  smallint,
  text,
  uuid,
} from "drizzle-orm/pg-core";
import type { GameId } from "@/lib/games/catalogue";
import type { Step } from "@/lib/games/referee";
import type { Outcome } from "@/lib/games/rules";
import { users } from "./accounts";
import { moment } from "./columns";

export const matches = pgTable("matches", {
  id: text().primaryKey(),
  game: text().$type<GameId>().notNull(),
  rulesVersion: smallint().notNull(),
  options: jsonb().notNull(),
  seatCount: smallint().notNull(),
  passAndPlay: boolean().notNull(),
  rated: boolean().notNull(),
  seed: text().notNull(),
  seedHash: text().notNull(),
  status: text().$type<"waiting" | "active" | "finished" | "aborted">().notNull(),
  /** Rises with every change to the table or the game. */
  version: integer().notNull().default(0),
  stepCount: integer().notNull().default(0),
  /** Null until the match starts. */
  state: jsonb(),
  toMove: smallint(),
  outcome: jsonb().$type<Outcome>(),
  createdAt: moment().notNull().defaultNow(),
  updatedAt: moment().notNull().defaultNow(),
  endedAt: moment(),
});

/** The creator has seat 0. In pass-and-play, one user has every seat. */
export const seats = pgTable(
  "seats",
  {
    matchId: text()
      .notNull()
      .references(() => matches.id),
    seat: smallint().notNull(),
    userId: uuid()
      .notNull()
      .references(() => users.id),
    entrant: jsonb(),
    /** Set when a match finishes; a pass-and-play match has one, on seat 0, so that it is listed once. */
    result: text().$type<"win" | "draw" | "loss" | "played">(),
    /** The match's own, repeated so that one index serves a player's lists. */
    endedAt: moment(),
  },
  (table) => [
    primaryKey({ columns: [table.matchId, table.seat] }),
    index("seats_by_user").on(table.userId, table.endedAt, table.matchId),
    index("seats_open")
      .on(table.userId)
      .where(sql`${table.endedAt} is null`),
  ],
);

/** The log. Play goes on from the match's state; this serves replay and checking. */
export const steps = pgTable(
  "steps",
  {
    matchId: text()
      .notNull()
      .references(() => matches.id),
    /** The match's version that this step made. */
    version: integer().notNull(),
    step: jsonb().$type<Step>().notNull(),
    at: moment().notNull(),
  },
  (table) => [primaryKey({ columns: [table.matchId, table.version] })],
);
