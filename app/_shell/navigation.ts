export const NAVIGATION = "club:navigation";

/** Called inside the router's transition, so a listener's optimistic state lasts just as long as that does. */
export function announceNavigation(): void {
  dispatchEvent(new Event(NAVIGATION));
}
