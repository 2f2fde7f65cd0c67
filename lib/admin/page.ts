export const PAGE_SIZE = 30;

export interface Page<Row> {
  rows: Row[];
  /** The `from` of the next page. */
  next: string | null;
}

/** Give it one row more than a page, if there is one. */
export function pageOf<Row>(found: Row[], keyOf: (last: Row) => string): Page<Row> {
  const last = found.length > PAGE_SIZE ? found[PAGE_SIZE - 1] : undefined;
  return { rows: found.slice(0, PAGE_SIZE), next: last ? keyOf(last) : null };
}
