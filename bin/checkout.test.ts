import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT, SITE_SOURCES } from "./checkout.js";

test("Docker is given every source of the site", () => {
  const lines = readFileSync(join(ROOT, ".dockerignore"), "utf8").split("\n");
  expect(SITE_SOURCES.filter((source) => !lines.includes(`!${source.split("/")[0]}`))).toEqual([]);
});
