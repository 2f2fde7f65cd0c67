import { useSyncExternalStore } from "react";

const neverChanges = () => (): void => {};

/** False until the page's script runs. Controls that need it stay disabled, so that no early press is lost. */
export function useHydrated(): boolean {
  return useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );
}
