import { createHash } from "node:crypto";
import { createWriteStream } from "node:fs";
import { pipeline } from "node:stream/promises";
import { createGzip } from "node:zlib";
import type { Backup } from "./format";

async function* textOf({ header, batches }: Backup): AsyncGenerator<string> {
  const hash = createHash("sha256");
  function hashed(lines: string[]): string {
    const text = `${lines.join("\n")}\n`;
    hash.update(text);
    return text;
  }
  yield hashed([JSON.stringify(header)]);
  let current: string | undefined;
  for await (const { table, lines } of batches) {
    if (table.name !== current) yield hashed([JSON.stringify({ table: (current = table.name) })]);
    yield hashed(lines);
  }
  yield `${JSON.stringify({ sha256: hash.digest("hex") })}\n`;
}

/** Resolves once it is all on the disk. */
export function writeBackup(file: string, backup: Backup): Promise<void> {
  return pipeline(textOf(backup), createGzip(), createWriteStream(file, { mode: 0o600, flush: true }));
}
