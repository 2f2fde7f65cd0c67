import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * A Chromium on PATH, if there is one. The browser tests prefer it to downloading Playwright's own.
 * @returns {string | undefined}
 */
export function systemChromium() {
  return (process.env.PATH ?? "")
    .split(delimiter)
    .flatMap((folder) => ["chromium", "chromium-browser"].map((name) => join(folder, name)))
    .find((path) => existsSync(path));
}
