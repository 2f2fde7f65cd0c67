import type { DigitsMove } from "./state";

export function digitsMoveWords({ digit, slot }: DigitsMove): string {
  return `${digit} in the ${slot}`;
}
