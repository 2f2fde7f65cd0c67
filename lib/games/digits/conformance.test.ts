import { expect, test } from "vitest";
import { conformance } from "../testing/conformance";
import { playout } from "../testing/playout";
import { playthroughText } from "../testing/playthrough";
import { digits } from "./game";

conformance(digits, {
  requests: [{ options: { format: "classic" } }, { options: { format: "duel" } }],
  seeds: 100,
  // Nothing in this game is hidden.
  disguise: (state) => state,
});

test.each(["classic", "duel"])("the recorded %s match plays as it did", async (format) => {
  const match = playout(digits, { options: { format } }, "playthrough");
  await expect(playthroughText(digits, match)).toMatchFileSnapshot(`playthroughs/${format}.txt`);
});
