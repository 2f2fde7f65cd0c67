import { expect, test } from "vitest";
import { headline } from "./words";

const standingsOf = (scores) =>
  scores.map((points, index) => ({
    house: { name: "ABCD"[index] },
    points,
    place: points ? scores.indexOf(points) + 1 : null,
  }));

test.each([
  [[0, 0], false, "The first rated win takes the lead."],
  [[0, 0], true, "No points were earned this season."],
  [[30, 10], false, "A leads by 20 points."],
  [[30, 0], true, "A won the cup by 30 points."],
  [[30, 30, 5], true, "A and B shared the cup."],
  [[5, 5, 5, 5], false, "4 houses are level at the top."],
])("the headline for %j (over: %s)", (scores, over, words) => {
  expect(headline({ standings: standingsOf(scores), over })).toBe(words);
});
