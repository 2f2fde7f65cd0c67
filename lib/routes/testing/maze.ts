/** Each start has a corridor of its own, so that who gets which makes no difference. The cup is far off. */
export const CORRIDORS = ["1000000000", "2000000000", "3000000000", "4000000000"]
  .flatMap((corridor) => [corridor, "5555555550"])
  .concat("0000000000", "7000000000")
  .map((line) => [...line].join(","))
  .join("\n");
