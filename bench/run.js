import { buildCli, buildSite, install, run } from "../bin/checkout.js";

await install();
await buildCli();
await buildSite();
run("npm", ["install", "--prefix", "bench/peer", "--no-save", "--no-audit", "--no-fund", "--loglevel=error"]);

const { build } = await import("esbuild");
await build({
  entryPoints: ["bench/main.ts"],
  outfile: "dist/bench.js",
  bundle: true,
  packages: "external",
  platform: "node",
  format: "esm",
});
// The peer's libraries check more, and so cost more, outside production.
Object.assign(process.env, { NODE_ENV: "production" });
run(process.execPath, ["dist/bench.js", ...process.argv.slice(2)], 1);
