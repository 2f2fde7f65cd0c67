import { cpus, loadavg, totalmem } from "node:os";
import { Cluster, POSTGRES_PROGRAMS } from "@/e2e/support/cluster";
import { moves } from "./measures/moves";
import { playouts } from "./measures/playouts";
import { polls } from "./measures/polls";
import { scale } from "./measures/scale";
import { script } from "./measures/script";
import { tournament } from "./measures/tournament";
import { printTable, type Verdict } from "./rig/report";

const MEASURES = { playouts, moves, polls, tournament, script, scale };

const asked = process.argv.slice(2);
if (!POSTGRES_PROGRAMS || process.platform !== "linux" || asked.some((name) => !(name in MEASURES))) {
  console.error(
    `The benchmark needs Linux and PostgreSQL's programs. Name any of: ${Object.keys(MEASURES).join(", ")}.`,
  );
  process.exit(1);
}

const memory = Math.round(totalmem() / 2 ** 30);
console.log(
  `${cpus().length} x ${cpus()[0]?.model}, ${memory} GiB, load ${loadavg()[0]?.toFixed(1)}, Node ${process.version}`,
);

const verdicts: Verdict[] = [];
for (const [name, run] of Object.entries(MEASURES)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  // A server of its own, or the vacuuming that one measure leaves behind would be charged to the next.
  const cluster = await new Cluster().create();
  try {
    const [settings] = await cluster.query(
      "select current_setting('server_version') as version, current_setting('fsync') as fsync",
    );
    console.log(`\n${name}: PostgreSQL ${settings?.version}, fsync ${settings?.fsync}\n`);
    verdicts.push(...(await run(cluster)));
  } finally {
    await cluster.close();
  }
}
printTable([
  ["Measure", "Figure", "Target", "Met"],
  ...verdicts.map(({ measure, figure, target, met }) => [measure, figure, target, met ? "yes" : "**no**"]),
]);
process.exit(0);
