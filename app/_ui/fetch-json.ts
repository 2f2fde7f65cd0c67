/** Reads from the JSON API with this browser's session. */
export async function fetchJson<T>(path: string, signal?: AbortSignal): Promise<T> {
  const response = await fetch(`/api/v1${path}`, { signal });
  if (!response.ok) throw new Error(`The club answered ${response.status}.`);
  return (await response.json()) as T;
}
