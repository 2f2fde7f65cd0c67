import { useEffect, useState } from "react";

/** The time, renewed at this interval. Text made from it needs `suppressHydrationWarning`. */
export function useNow(everyMs: number): number {
  const [now, setNow] = useState(Date.now);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), everyMs);
    return () => clearInterval(timer);
  }, [everyMs]);
  return now;
}
