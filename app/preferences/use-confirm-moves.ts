import { useStored } from "@/app/_ui/use-stored";

/** Kept by the browser, since slips are a matter of the device: a phone may want it where a desk does not. */
export function useConfirmMoves(): [boolean, (wanted: boolean) => void] {
  return useStored("confirm moves", false);
}
