import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

/**
 * A Chromium on PATH, if there is one. The browser tests prefer it to downloading Playwright's own,
 * and prefer the headless shell, which opens a page at a fraction of the cost.
 * @param {{ full?: boolean }} [needs] Only the full browser has notifications.
 * @returns {string | undefined}
 */
export function systemChromium({ full = false } = {}) {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return [...(full ? [] : ["chromium-headless-shell"]), "chromium", "chromium-browser"]
    .flatMap((name) => folders.map((folder) => join(folder, name)))
    .find((path) => existsSync(path));
}
