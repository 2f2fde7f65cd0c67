import { spawn } from "node:child_process";
import { once } from "node:events";
import { buildCli, install, ROOT, run } from "./checkout.js";
import { systemChromium } from "./chromium.js";

/**
 * @param {string} script
 * @returns {Promise<boolean>}
 */
async function passes(script) {
  const shell = process.platform === "win32";
  const [status] = await once(spawn("npm", ["run", script], { cwd: ROOT, stdio: "inherit", shell }), "close");
  if (status !== 0) process.once("exit", () => console.error(`"npm run ${script}" failed.`));
  return status === 0;
}

await install();
await buildCli();

// Each of these leaves a core idle for all or part of its run, so they overlap. The build clears the folder in which
// the type checker works, and so comes before it. No unit test may serve the site, which is still being built.
const results = await Promise.all([
  passes("lint"),
  passes("build").then((built) => built && passes("typecheck")),
  passes("test:unit"),
]);
if (!results.every(Boolean)) process.exit(1);

// The browser tests have the machine to themselves, since their matches run on real clocks.
if (!systemChromium({ full: true })) run("npm", ["exec", "--", "playwright", "install", "chromium"]);
run("npm", ["run", "test:e2e"], 1);
