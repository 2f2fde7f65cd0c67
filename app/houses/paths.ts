export function housePath(id: string): string {
  return `/houses/${id}`;
}

export function seasonPath(season: string): string {
  return `/houses/cup?season=${season}`;
}
