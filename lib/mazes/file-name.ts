/** Letters and digits, joined by hyphens, so that neither a header nor a file system can mistake it. */
export function mazeFileName(name: string): string {
  const words = name
    .toLowerCase()
    .replace(/['’]/g, "")
    .match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu);
  return `${words?.join("-") ?? "maze"}.csv`;
}

/** For `Content-Disposition`. A header holds only ASCII, so any other name goes in its encoded form. */
export function asAttachment(name: string): string {
  const file = mazeFileName(name);
  const encoded = encodeURIComponent(file);
  return encoded === file
    ? `attachment; filename="${file}"`
    : `attachment; filename="maze.csv"; filename*=UTF-8''${encoded}`;
}
