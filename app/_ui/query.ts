type Query = Record<string, string | string[] | number | null | undefined>;

/** A path with those parts of the query that are set. */
export function withQuery(path: string, query: Query): string {
  const set = Object.entries(query).filter(([, value]) => value || value === 0);
  return set.length > 0
    ? `${path}?${new URLSearchParams(set.map(([name, value]) => [name, String(value)]))}`
    : path;
}
