import { expect, test } from "vitest";
import { readSettings } from "./settings";

test("empty settings take their defaults", () => {
  expect(readSettings({ PORT: "", DATABASE_URL: "" })).toMatchObject({
    PORT: 3000,
    HOST: "127.0.0.1",
    RATE_LIMITS: true,
    TRUST_PROXY: false,
  });
});

test.each([
  ["PORT", "80a", "a whole number from 0 to 65535"],
  ["PORT", "70000", "a whole number from 0 to 65535"],
  [
    "DATABASE_URL",
    "mysql://root:hunter2@localhost/club",
    "an address like postgres://user:password@host/database",
  ],
  ["PUBLIC_URL", "club.example.org", "an address like https://club.example.org"],
  ["RATE_LIMITS", "maybe", "on or off"],
])("%s=%s is refused by name, without repeating its value", (name, value, wanted) => {
  expect(() => readSettings({ [name]: value })).toThrow(`The setting ${name} must be ${wanted}.`);
});
