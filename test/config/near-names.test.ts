import { expect, test } from "vitest";
import { nearestName } from "../../src/input/wording.js";

const KNOWN = ["added-kong", "concealed-kong", "seven-pairs", "all-pungs", "ema-2016", "minimum", "Runs #1", "Runs #2"];

test.each([
  ["seven-pair", "seven-pairs"],
  ["Seven Pairs", "seven-pairs"],
  ["sevenpairs", "seven-pairs"],
  ["concelaed-kong", "concealed-kong"],
  ["minimun", "minimum"],
  ["fed-kong", undefined],
  ["concealed-pung", undefined],
  ["all-kongs", undefined],
  ["seven-pairs-flush", undefined],
  ["ema-2025", undefined],
  ["Runs #3", undefined],
])("for %s, the name offered is %s", (name, offered) => {
  expect(nearestName(name, KNOWN)).toBe(offered);
});
