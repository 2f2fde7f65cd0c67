"use client";

import { useRouter } from "next/navigation";
import { useEffect } from "react";
import { isClubUp } from "./fetch-json";

/** Has the server draw the page again now and then, while it is in sight. */
export function RefreshEvery({ seconds }: { seconds: number }): null {
  const router = useRouter();
  useEffect(() => {
    async function refresh(): Promise<void> {
      // A refresh that fails becomes a full reload, which would leave the browser's own error page.
      if (!document.hidden && (await isClubUp())) router.refresh();
    }
    const timer = setInterval(refresh, seconds * 1000);
    addEventListener("visibilitychange", refresh);
    return () => {
      clearInterval(timer);
      removeEventListener("visibilitychange", refresh);
    };
  }, [router, seconds]);
  return null;
}
