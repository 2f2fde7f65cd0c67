import { keepPreviousData, QueryClient, useQuery, type UseQueryResult } from "@tanstack/react-query";

// Nothing outlives the form, since the next one may be drawn for someone else.
const client = new QueryClient({ defaultOptions: { queries: { gcTime: 0, retry: 1 } } });

async function fetchListing<Listing>(path: string): Promise<Listing> {
  const response = await fetch(`/api/v1${path}`);
  if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
  return response.json() as Promise<Listing>;
}

/** Reads from the JSON API, once for all the fields that ask. A null path asks nothing. */
export function useListing<Listing>(path: string | null): UseQueryResult<Listing> {
  return useQuery(
    {
      queryKey: [path],
      queryFn: () => fetchListing<Listing>(path ?? ""),
      enabled: path !== null,
      placeholderData: keepPreviousData,
    },
    client,
  );
}
