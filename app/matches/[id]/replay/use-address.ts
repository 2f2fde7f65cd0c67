import { useEffect } from "react";

/** Keeps the address bar's query up to date, for as long as the browser is on that page. */
export function useAddress(path: string): void {
  useEffect(() => {
    // Browsers refuse a flood of these, as scrubbing would make.
    const timer = setTimeout(() => {
      if (location.pathname === path.split("?")[0]) history.replaceState(null, "", path);
    }, 300);
    return () => clearTimeout(timer);
  }, [path]);
}
