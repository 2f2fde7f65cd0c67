#!/usr/bin/env node
import { pathToFileURL } from "node:url";
import { buildCli, buildSite, CLI_BUNDLE, install, isCheckout, ROOT } from "./checkout.js";

if (isCheckout) {
  await install();
  await buildCli();
}

/** @type {typeof import("../lib/cli/main")} */
const { main } = await import(pathToFileURL(CLI_BUNDLE).href);
await main(process.argv, { root: ROOT, buildSite: isCheckout ? buildSite : async () => {} });
