import { expect, test } from "vitest";
import { riichi, singapore } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { hand, pointsOf } from "../support/helpers.js";

const CLOSED = hand("123345567789p 22p", "9p", { indicators: "1z" });
const OPEN = hand("123345567p 22p [789p]", "1p", { indicators: "1z" });

test.each([
  [6, 6, 5],
  [8, 8, 7],
  [2, 2, 1],
  [{ value: 8 }, 8, 5],
  [{ value: 3 }, 3, 3],
  [{ value: 8, open: 8 }, 8, 8],
  [{ value: 3, open: 5 }, 3, 5],
])("full-flush: %j is worth %i closed and %i open", (change, closed, open) => {
  const rules = withHouseRules(riichi, { patterns: { "full-flush": change } });
  expect([CLOSED, OPEN].map((won) => pointsOf(won, rules)["full-flush"])).toEqual([closed, open]);
});

test.each([
  ["full-flush", 0, 0],
  ["full-flush", "limit", undefined],
  ["riichi", 2, false],
])("%s: %j has the open value %j", (id, change, open) => {
  const { patterns } = withHouseRules(riichi, { patterns: { [id]: change } });
  expect(patterns.find((pattern) => pattern.id === id).open).toBe(open);
});

test.each([
  [3, undefined],
  [{ value: 3 }, undefined],
  [{ value: 3, off: true }, true],
  [{ name: "Little pairs" }, true],
])("after %j, a pattern that was off has off: %j", (change, off) => {
  const { patterns } = withHouseRules(singapore, { patterns: { "seven-pairs": change } });
  expect(patterns.find(({ id }) => id === "seven-pairs").off).toBe(off);
});
