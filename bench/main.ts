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

const cluster = await new Cluster().create();
const verdicts: Verdict[] = [];
try {
  const [settings] = await cluster.query(
    "select current_setting('server_version') as version, current_setting('fsync') as fsync",
  );
  console.log(
    `${cpus().length} x ${cpus()[0]?.model}, ${Math.round(totalmem() / 2 ** 30)} GiB, load ${loadavg()[0]?.toFixed(1)}`,
  );
  console.log(`Node ${process.version}, PostgreSQL ${settings?.version} with fsync ${settings?.fsync}\n`);
  for (const [name, run] of Object.entries(MEASURES)) {
    if (asked.length === 0 || asked.includes(name)) verdicts.push(...(await run(cluster)));
  }
} finally {
  await cluster.close();
}
printTable([
  ["Measure", "Figure", "Target", "Met"],
  ...verdicts.map(({ measure, figure, target, met }) => [measure, figure, target, met ? "yes" : "**no**"]),
]);
process.exit(0);
