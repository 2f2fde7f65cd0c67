import { cpuEach, percentile, type Run } from "./load";

export function printTable(rows: (string | number)[][]): void {
  const [head = [], ...body] = rows;
  console.log(
    [head, head.map(() => "---"), ...body].map((cells) => `| ${cells.join(" | ")} |`).join("\n") + "\n",
  );
}

export function printRuns(runs: Record<string, Run>): void {
  printTable([
    ["Operation", "Count", "CPU ms", "Node + PostgreSQL", "A second", "p50 / p95 / p99 ms", "MB"],
    ...Object.entries(runs).map(([name, run]) => {
      const count = run.latencies.length;
      return [
        name,
        count,
        cpuEach(run).toFixed(2),
        [run.nodeMs, run.postgresMs].map((total) => (total / count).toFixed(2)).join(" + "),
        Math.round((count / run.clockMs) * 1000),
        [0.5, 0.95, 0.99].map((share) => percentile(run, share).toFixed(1)).join(" / "),
        Math.round(run.residentMb),
      ];
    }),
  ]);
}

export interface Verdict {
  measure: string;
  figure: string;
  target: string;
  met: boolean;
}

export function ratioAtMost(measure: string, ratio: number, most: number): Verdict {
  return { measure, figure: ratio.toFixed(2), target: `at most ${most}`, met: ratio <= most };
}

export function under(measure: string, figure: number, limit: number, unit: string): Verdict {
  return {
    measure,
    figure: `${figure.toFixed(figure < 100 ? 1 : 0)} ${unit}`,
    target: `under ${limit}`,
    met: figure < limit,
  };
}
