import { afterAll, beforeAll, beforeEach, expect, test } from "vitest";
import { db } from "@/db/client";
import { withDatabase } from "@/db/testing/database";
import { replacePassword } from "@/lib/accounts/change-password";
import { inSeconds } from "@/lib/mail/testing/with-mail";
import { settings } from "@/lib/settings";
import { members, refusal } from "@/lib/testing/people";
import { endSession, openSession } from "@/lib/users/sessions";
import { deliverPush } from "../deliver";
import { PushService } from "../testing/push-service";
import { turnFor } from "../testing/turns";
import { clubKeys } from "./keys";
import { endSubscription, subscribe, subscribedEndpoint } from "./subscriptions";

withDatabase();
const service = new PushService();
beforeAll(() => service.start());
beforeEach(() => void (settings().PUSH_HOSTS = [service.origin]));
afterAll(() => service.stop());

const WAIT = 30;

async function subscribed(user, browser = service.newBrowser()) {
  const { token } = await openSession(db(), user, "browser");
  await subscribe(token, browser.subscription);
  return Object.assign(browser, { token });
}

async function pushTurn(player, rival) {
  const id = await turnFor(player, rival);
  await inSeconds(WAIT, deliverPush);
  return id;
}

test("instances that start together agree on the keys", async () => {
  const [first, ...others] = await Promise.all([clubKeys(), clubKeys(), clubKeys()]);
  expect(others).toEqual([first, first]);
});

test("a turn notice reaches each of a player's browsers, encrypted and signed", async () => {
  const [ada, bea] = await members(2);
  const browsers = [await subscribed(ada), await subscribed(ada)];
  const id = await pushTurn(ada, bea);
  for (const { messages, requests } of browsers) {
    expect(messages).toEqual([
      {
        title: `Your turn against ${bea.name}`,
        body: expect.stringMatching(/^Digits Duel/),
        path: `/matches/${id}`,
      },
    ]);
    expect(requests[0].authorization).toMatch(
      new RegExp(`^vapid t=\\S+, k=${(await clubKeys()).publicKey}$`),
    );
  }
});

test("a failure is tried again, and a subscription that is gone is removed", async () => {
  const [ada, bea] = await members(2);
  const browser = Object.assign(await subscribed(ada), { status: 503 });
  await pushTurn(ada, bea);
  browser.status = 410;
  await inSeconds(WAIT + 30, deliverPush);
  await inSeconds(86_400, deliverPush);
  expect([browser.messages.length, await subscribedEndpoint(browser.token)]).toEqual([2, null]);
});

test("a redirect is not followed, and one browser's failure does not repeat another's notice", async () => {
  const [ada, bea] = await members(2);
  const [working, elsewhere] = [await subscribed(ada), service.newBrowser()];
  const headers = { Location: elsewhere.subscription.endpoint };
  const moved = Object.assign(await subscribed(ada), { status: 307, headers });
  await pushTurn(ada, bea);
  await inSeconds(86_400, deliverPush);
  expect([working, moved, elsewhere].map(({ requests }) => requests.length)).toEqual([1, 1, 0]);
});

test.each([
  ["signs out", (browser) => endSession(browser.token)],
  ["changes password", (_browser, user) => replacePassword(db(), user.id, "another", "browser")],
  ["turns push off", (browser) => endSubscription(browser.token)],
  ["gives way to another account", async (browser) => subscribed((await members(1))[0], browser)],
  ["uses a service that the host has since struck off", () => (settings().PUSH_HOSTS = [])],
])("a player who %s gets nothing more in that browser", async (_how, leave) => {
  const [ada, bea] = await members(2);
  const browser = await subscribed(ada);
  await turnFor(ada, bea);
  await leave(browser, ada);
  await inSeconds(WAIT, deliverPush);
  expect(browser.requests).toEqual([]);
});

test("an unlisted service, a bad key and an ended session are refused", async () => {
  const { token, subscription } = await subscribed((await members(1))[0]);
  const withKeys = (keys) => ({ ...subscription, keys: { ...subscription.keys, ...keys } });
  expect(await refusal(() => subscribe(token, withKeys({ p256dh: "B".repeat(87) })))).toMatchObject({
    field: "keys.p256dh",
  });
  expect(await refusal(() => subscribe(token, withKeys({ auth: "abcd" })))).toMatchObject({
    field: "keys.auth",
  });
  expect(await refusal(() => subscribe("ended", subscription))).toMatchObject({ status: 401 });
  settings().PUSH_HOSTS = [];
  expect(await refusal(() => subscribe(token, subscription))).toMatchObject({
    status: 422,
    field: "endpoint",
  });
});
