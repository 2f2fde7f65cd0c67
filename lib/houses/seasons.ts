/** A season is a month in UTC, written as 2026-12, so that seasons sort as text. */
export function seasonOf(moment: Date): string {
  return moment.toISOString().slice(0, 7);
}

export function dayOf(moment: Date): string {
  return moment.toISOString().slice(0, 10);
}
