import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const PROGRAM = join(import.meta.dirname, "../../bin/duelling-club.js");

/** Runs the real program, with none of the developer's own settings. */
export function launch(args, settings) {
  const env = { PATH: process.env.PATH, HOME: process.env.HOME, ...settings };
  const child = spawn(process.execPath, [PROGRAM, ...args], { env, stdio: ["ignore", "pipe", "pipe"] });
  const run = { child, output: "", exited: once(child, "close").then(([code]) => code) };
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (text) => (run.output += text));
  return run;
}

/** The production build, serving a data folder of its own on a free port. */
export class Club {
  constructor(settings = {}) {
    this.settings = { DATA_DIR: mkdtempSync(join(tmpdir(), "duelling-club-")), PORT: "0", ...settings };
  }

  async start() {
    const run = (this.run = launch([], this.settings));
    this.url = await new Promise((resolve, reject) => {
      run.child.stdout.on("data", () => {
        const address = /open at (\S+)\n/.exec(run.output)?.[1];
        if (address) resolve(address);
      });
      run.exited.then(() => reject(new Error(`The club did not start:\n${run.output}`)));
    });
    // A restart comes back at the same address.
    this.settings.PORT = new URL(this.url).port;
    return this;
  }

  /** Returns the exit code. */
  stop(signal = "SIGTERM") {
    this.run.child.kill(signal);
    return this.run.exited;
  }

  async close() {
    await this.stop();
    rmSync(this.settings.DATA_DIR, { recursive: true, force: true });
  }
}
