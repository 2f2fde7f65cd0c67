import { DrizzleQueryError } from "drizzle-orm";
import { expect, test } from "vitest";
import { describeError } from "./log";

test("a failed query is logged with its cause, and without its parameters", () => {
  const error = new DrizzleQueryError("insert into users", ["$argon2id$secret"], new Error("disk full"));
  const logged = JSON.stringify(describeError(error));
  expect(logged).toContain("disk full");
  expect(logged).not.toContain("secret");
});
