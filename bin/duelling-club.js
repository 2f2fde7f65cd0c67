#!/usr/bin/env node
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { buildCli, buildSite, DIST, install, isCheckout, ROOT } from "./checkout.js";

if (isCheckout) {
  await install();
  await buildCli();
}

/** @param {string} name */
const load = (name) => import(pathToFileURL(join(DIST, name)).href);

/** @type {typeof import("../lib/cli/main")} */
const { main } = await load("cli.js");
await main(process.argv, {
  root: ROOT,
  buildSite: isCheckout ? buildSite : async () => {},
  loadExpressLane: async () => (await load("express-lane.js")).expressLane,
});
