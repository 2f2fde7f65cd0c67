import { index, integer, pgTable, text, uuid } from "drizzle-orm/pg-core";
import { moment } from "./columns";

export const users = pgTable("users", {
  id: uuid().primaryKey().defaultRandom(),
  kind: text().$type<"member" | "guest" | "bot">().notNull(),
  name: text().notNull(),
  /** The name with case and Unicode form folded away. Members alone have one: nicknames may repeat. */
  nameKey: text().unique("users_name_key"),
  passwordHash: text(),
  createdAt: moment().notNull().defaultNow(),
});

/** Browser sign-ins and API tokens alike. Deleting a row ends it. */
export const sessions = pgTable(
  "sessions",
  {
    tokenHash: text().primaryKey(),
    userId: uuid()
      .notNull()
      .references(() => users.id, { onDelete: "cascade" }),
    kind: text().$type<"browser" | "api">().notNull(),
    createdAt: moment().notNull().defaultNow(),
  },
  (table) => [index("sessions_by_user").on(table.userId)],
);

export const rateLimits = pgTable("rate_limits", {
  key: text().primaryKey(),
  used: integer().notNull(),
  resetsAt: moment().notNull(),
});
