"use client";

import { QueryClient, useQuery } from "@tanstack/react-query";
import { usePathname } from "next/navigation";
import { createContext, use, useEffect, useState, type ReactNode } from "react";
import { fetchJson } from "@/app/_ui/fetch-json";
import type { Attention } from "@/lib/matches/attention";

const NOTHING: Attention = { waiting: [], unreadNotices: 0 };
const TITLE_COUNT = /^\(\d+\) /;

const AttentionContext = createContext({ ...NOTHING, refresh(): void {} });

export function useAttention(): Attention & { refresh(): void } {
  return use(AttentionContext);
}

/** Next rewrites the title on each navigation, so the count has to be put back. */
function useCountInTitle(count: number): void {
  useEffect(() => {
    function write(): void {
      const title = (count > 0 ? `(${count}) ` : "") + document.title.replace(TITLE_COUNT, "");
      if (document.title && document.title !== title) document.title = title;
    }
    const observer = new MutationObserver(write);
    observer.observe(document.documentElement, { childList: true, subtree: true });
    write();
    return () => observer.disconnect();
  }, [count]);
}

/** Keeps track of what waits on whoever is signed in. `first` is null for a visitor. */
export function AttentionProvider({
  first,
  children,
}: {
  first: Attention | null;
  children: ReactNode;
}): ReactNode {
  const [client] = useState(() => new QueryClient());
  const path = usePathname();
  const { data, refetch } = useQuery(
    {
      // Whatever the server has just drawn is newer than what was fetched before it.
      queryKey: ["attention", first],
      queryFn: ({ signal }) => fetchJson<Attention>("/attention", signal),
      initialData: first ?? NOTHING,
      enabled: first !== null,
      gcTime: 0,
      staleTime: 2000,
      refetchInterval: 15_000,
      refetchIntervalInBackground: true,
      retry: false,
    },
    client,
  );
  const signedIn = first !== null;
  useEffect(() => {
    if (signedIn) void client.refetchQueries({ stale: true });
  }, [client, path, signedIn]);
  useCountInTitle(data.waiting.length);

  return (
    <AttentionContext value={{ ...data, refresh: () => void (signedIn && refetch()) }}>
      {children}
    </AttentionContext>
  );
}
