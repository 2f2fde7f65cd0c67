import { buildCli, buildSite, install } from "./checkout.js";

await install();
await buildCli();
await buildSite();
