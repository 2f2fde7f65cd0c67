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
  ["SMTP_URL", "mail.example.org:25", "an address like smtps://user:password@mail.example.org"],
  ["MAIL_FROM", "The Club", "an address like club@example.org"],
  ["PUSH_HOSTS", "*.example.org", "a list like push.example.org,https://push.example.net:8443"],
  ["RATE_LIMITS", "maybe", "on or off"],
])("%s=%s is refused by name, without repeating its value", (name, value, wanted) => {
  expect(() => readSettings({ [name]: value })).toThrow(`The setting ${name} must be ${wanted}.`);
});

test.each([
  [{ SMTP_URL: "smtp://mail.example.org" }, "PUBLIC_URL must be set when SMTP_URL is"],
  [{ GITHUB_CLIENT_ID: "id" }, "GITHUB_CLIENT_SECRET must be set when GITHUB_CLIENT_ID is"],
  [{ GITHUB_CLIENT_ID: "id", GITHUB_CLIENT_SECRET: "s" }, "PUBLIC_URL must be set when GITHUB_CLIENT_ID is"],
  [{ OIDC_CLIENT_ID: "id" }, "OIDC_ISSUER must be set when OIDC_CLIENT_ID is"],
  [{ OIDC_ISSUER: "https://id.example.org" }, "OIDC_CLIENT_ID must be set when OIDC_ISSUER is"],
])("%j is not enough", (env, sentence) => {
  expect(() => readSettings(env)).toThrow(sentence);
});

test("push hosts are read as origins", () => {
  expect(readSettings({ PUSH_HOSTS: "Push.example.org, http://127.0.0.1:8080/" }).PUSH_HOSTS).toEqual([
    "https://push.example.org",
    "http://127.0.0.1:8080",
  ]);
});
