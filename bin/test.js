import { install, run } from "./checkout.js";
import { systemChromium } from "./chromium.js";

await install();
for (const script of ["lint", "typecheck", "test:unit"]) run("npm", ["run", script], 1);
if (!systemChromium({ full: true })) run("npm", ["exec", "--", "playwright", "install", "chromium"]);
run("npm", ["run", "test:e2e"], 1);
