import { expect, expectSound, PHONE, test } from "./support/fixtures";

const PAGES = [
  "/",
  "/register",
  "/games/digits",
  "/games/treasure",
  "/games/digits/new",
  "/games/treasure/new",
  "/nowhere",
];

for (const [light, options] of [
  ["light on a desktop", { colorScheme: "light" }],
  ["dark on a phone", { ...PHONE, colorScheme: "dark" }],
]) {
  test(`a visitor's pages are sound in the ${light}`, async ({ club, visitor }) => {
    const page = await visitor(club, options);
    for (const path of PAGES) {
      expect((await page.goto(path)).status()).toBe(path === "/nowhere" ? 404 : 200);
      await expectSound(page);
    }
  });
}

test("the chosen light is kept", async ({ club, visitor }) => {
  const page = await visitor(club, { colorScheme: "light" });
  await page.goto("/");
  await page.getByRole("button", { name: "Light or dark" }).click();
  await page.reload();
  await expect(page.locator("body")).toHaveCSS("background-color", "rgb(21, 15, 11)");
});

test("nonsense in an address is a 404, not a failure", async ({ club, member }) => {
  const { page } = await member(club, "Ada");
  for (const path of [
    "/matches/x",
    "/matches/x/replay",
    "/matches/x/picture",
    "/games/chess",
    "/players/%25",
    "/history?opponent=%00",
    "/leaderboards/digits?after=1",
  ]) {
    expect((await page.request.get(path)).status(), path).toBe(404);
  }
});
