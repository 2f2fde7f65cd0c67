/** The form for a match of the third task alone, with this maze chosen. */
export function playPath(id: string): string {
  return `/games/triwizard/new?task=3&maze=${id}`;
}
