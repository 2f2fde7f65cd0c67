const HERE = "http://here.invalid";

/** Where to go after signing in: the page asked for if it is on this site, else the front page. */
export function safeReturnTo(wanted: unknown): string {
  if (typeof wanted !== "string" || !wanted.startsWith("/") || !URL.canParse(wanted, HERE)) return "/";
  // Judged after parsing, as a browser would: it reads "/\host" and "/.//host" as other sites.
  const { origin, pathname, search, hash } = new URL(wanted, HERE);
  return origin === HERE && !pathname.startsWith("//") ? pathname + search + hash : "/";
}

export function withReturnTo(page: string, returnTo: string): string {
  return returnTo === "/" ? page : `${page}?${new URLSearchParams({ next: returnTo })}`;
}
