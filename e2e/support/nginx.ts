import { spawn } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect } from "@playwright/test";
import { scratchFolder } from "./club";

export const NGINX = [...process.env.PATH.split(delimiter), "/usr/sbin"]
  .map((folder) => join(folder, "nginx"))
  .find((path) => existsSync(path));

/** A real nginx with the documented configuration, changed only in its ports. */
export async function startNginx(port, clubs) {
  const folder = scratchFolder();
  // Started by root, it works as another user.
  chmodSync(folder, 0o755);
  const documented = readFileSync("docs/nginx.conf", "utf8")
    .replace("listen 80;", `listen 127.0.0.1:${port};`)
    .replace(/:300([12]);/g, (_, number) => `:${clubs[number - 1].settings.PORT};`);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map(
    (kind) => `${kind}_temp_path ${kind};`,
  );
  const log = "log_format instance '$upstream_addr'; access_log access.log instance;";
  writeFileSync(
    join(folder, "nginx.conf"),
    `daemon off; pid pid; events {} http { ${temporary.join(" ")} ${log}\n${documented} }`,
  );

  const child = spawn(NGINX, ["-p", folder, "-c", "nginx.conf", "-e", "error.log"], { stdio: "inherit" });
  const url = `http://127.0.0.1:${port}`;
  await expect.poll(async () => (await fetch(`${url}/api/v1/health`).catch(() => null))?.status).toBe(200);
  return {
    url,
    instancesUsed: () =>
      new Set(readFileSync(join(folder, "access.log"), "utf8").match(/127\.0\.0\.1:\d+/g)).size,
    async close() {
      child.kill();
      await once(child, "close");
      rmSync(folder, { recursive: true });
    },
  };
}
