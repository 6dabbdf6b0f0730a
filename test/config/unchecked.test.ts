import { expect, test } from "vitest";
import { hkos, rulesets, singapore } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { deepFreeze } from "../../src/data/freeze.js";
import { describeRuleset, falseWin, instantPayments, score, settle, validateWin, waits } from "../../src/index.js";
import { HAND, throughJson, thrownBy } from "../support/helpers.js";

test("a frozen ruleset is checked like any other", () => {
  const slip = { ...hkos, patterns: [...hkos.patterns, { id: "x", value: 5, wehn: "self-drawn" }] };
  expect(thrownBy(() => withHouseRules(deepFreeze(slip), {})).message).toContain('"when"');
  for (const junk of [Object.freeze({ format: 1 }), null, 7]) thrownBy(() => withHouseRules(junk, {}));
});

test("a ruleset that is frozen only on top is checked on each use", () => {
  const ours = Object.freeze(throughJson(hkos));
  withHouseRules(ours, {});
  ours.patterns[0].value = "3";
  thrownBy(() => withHouseRules(ours, {}));
});

/** The path of each number in a value. */
const numbersIn = (value, path) =>
  typeof value === "number"
    ? [path]
    : Object.entries(typeof value === "object" ? (value ?? {}) : {}).flatMap(([key, inner]) =>
        ["when", "each", "sets", "example"].includes(key) ? [] : numbersIn(inner, [...path, key]),
      );

const withAt = (value, [key, ...rest], junk) =>
  key === undefined
    ? junk
    : Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: withAt(value[key], rest, junk) });

const JUNK = ["2", "", null, true, {}, [], [2], Number.NaN, 0.5, -1, 2n, () => 2];

test.each(rulesets.map((each) => [each.id, each]))("junk for any amount or value of %s is refused", (_, builtIn) => {
  const ruleset = { ...builtIn, stake: 2, variants: undefined };
  const { stake, payments, patterns } = ruleset;
  for (const path of numbersIn({ stake, payments, patterns }, []))
    for (const junk of JUNK) expect(thrownBy(() => score(HAND, withAt(ruleset, path, junk))).code).toBe("bad-ruleset");
});

test.each([
  { selfDrawBonus: "2" },
  { rate: { base: 1 } },
  { rate: { table: {} } },
  { rate: { table: { three: 8 } } },
  { shares: { discarder: 1 } },
  { dealerExtra: 1 },
  { discarderPaysAll: "false" },
  { falseWin: {} },
  { instant: null },
  { instant: { kong: null } },
  { instant: { kong: { amount: 1 } } },
])("every call refuses the payments %j", (changes) => {
  const ruleset = { ...singapore, payments: { ...singapore.payments, ...changes } };
  const calls = [
    () => score(HAND, ruleset),
    () => validateWin(HAND, ruleset),
    () => waits({ tiles: "1112345678999m", seat: "east" }, ruleset),
    () => settle({ total: 3, seat: "east", from: "wall" }, ruleset),
    () => falseWin({ seat: "east", from: "wall" }, ruleset),
    () => instantPayments({ seat: "east" }, ruleset),
    () => describeRuleset(ruleset),
    () => withHouseRules({ ...ruleset, stake: "2" }, {}),
  ];
  for (const call of calls) expect(thrownBy(call).code).toBe("bad-ruleset");
});

test("null for a whole rule, and an endless cap, are as left out", () => {
  const payments = { ...hkos.payments, dealerExtra: null, falseWin: null };
  const ruleset = { ...hkos, cap: Infinity, limit: 13, minimum: null, payments };
  expect(score(HAND, ruleset).net.south).toBe(64);
  expect(falseWin({ seat: "east", from: "wall" }, ruleset).payments).toEqual([]);
  expect(describeRuleset(ruleset).id).toBe("hkos");
});

test("a fractional stake is told to count in cents", () => {
  expect(thrownBy(() => withHouseRules(hkos, { stake: 0.25 })).message).toContain("count in cents");
  expect(thrownBy(() => score(HAND, { ...hkos, stake: 0.25 })).message).toContain("count in cents");
});
