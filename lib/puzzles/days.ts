const DAY_MS = 24 * 3600_000;

const dayAt = (time: number): string => new Date(time).toISOString().slice(0, 10);

export function today(): string {
  return dayAt(Date.now());
}

export function daysBefore(day: string, count: number): string {
  return dayAt(Date.parse(day) - count * DAY_MS);
}
