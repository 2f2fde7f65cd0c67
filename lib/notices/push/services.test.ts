import { expect, test } from "vitest";
import { isPushService } from "./services";

const LISTED = ["https://push.example.org", "http://127.0.0.1:8080"];

test.each([
  "https://fcm.googleapis.com/fcm/send/abc",
  "https://FCM.googleapis.com:443/wp/abc",
  "https://updates.push.services.mozilla.com/wpush/v2/abc",
  "https://web.push.apple.com/abc",
  "https://wns2-par02p.notify.windows.com/w/?token=abc",
  "https://push.example.org/abc",
  "http://127.0.0.1:8080/abc",
])("%s is a push service", (endpoint) => {
  expect(isPushService(endpoint, LISTED)).toBe(true);
});

test.each([
  "",
  "fcm.googleapis.com/abc",
  "http://fcm.googleapis.com/abc",
  "https://fcm.googleapis.com:8443/abc",
  "https://fcm.googleapis.com.example.org/abc",
  "https://fcm.googleapis.com@example.org/abc",
  "https://user@fcm.googleapis.com/abc",
  "https://example.org/fcm.googleapis.com",
  "https://example.org\\.push.apple.com/abc",
  "https://storage.googleapis.com/abc",
  "https://notpush.apple.com/abc",
  "http://push.example.org/abc",
  "https://more.push.example.org/abc",
  "blob:https://push.example.org/abc",
  "http://127.0.0.1:8081/abc",
  "https://localhost/abc",
])("%j is not", (endpoint) => {
  expect(isPushService(endpoint, LISTED)).toBe(false);
});
