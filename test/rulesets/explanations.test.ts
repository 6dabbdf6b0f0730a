// What a result says beside its score, which a line of a table cannot state.

import { expect, test } from "vitest";
import { hkos, hongKongCasual, taiwaneseClub } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { readings, score } from "../../src/index.js";
import { hand } from "../support/helpers.js";

test("a result says which row replaced which", () => {
  const { replaced } = score(hand("111222333z 55m [444z]", "5m"), hkos);
  expect(replaced.map(({ id, by }) => [id, by])).toEqual(
    ["all-pungs", "seat-wind", "round-wind"].map((id) => [id, "big-four-winds"]),
  );
});

test.each([
  ["Seat Flower", hand("12345699p 234s 789m", "1p", { bonus: "26f" }), hkos],
  ["four alike are not two pairs", hand("1111m 3399p 55s 1166z", "9p"), hkos],
  ["Seven Pairs is not played", hand("2299p 55s 3377m 1166z", "9p"), hongKongCasual],
  ["Thirteen Orphans is not played", hand("119p 19s 19m 1234567z", "1p"), hongKongCasual],
])("a refusal says: %s", (words, aHand, ruleset) => expect(score(aHand, ruleset).reason.message).toContain(words));

test("a poor reading of a richer hand is not listed as Chicken", () => {
  // With these two rows off, the reading as three chows is worth only the base.
  const table = withHouseRules(taiwaneseClub, { patterns: { "single-wait": false, "three-identical-chows": false } });
  expect(readings(hand("222333444m 44z [678p] [999s]", "4z"), table).map(({ total }) => total)).toEqual([30, 5]);
});
