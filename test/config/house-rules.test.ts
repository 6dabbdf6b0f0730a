import { describe, expect, test } from "vitest";
import { american, hkos, hongKongCasual, singapore } from "../../rulesets/index.js";
import { handSchema, houseRulesSchema, rulesetSchema, withHouseRules } from "../../src/config/index.js";
import { score, settle } from "../../src/index.js";
import { HAND, hand, objectsIn, pointsOf, throughJson, thrownBy } from "../support/helpers.js";

const issuesOf = (house, ruleset = hkos) => thrownBy(() => withHouseRules(ruleset, house)).issues;
const LIMIT_HAND = hand("11122255566z [333z]", "6z");
const nested = (depth) => (depth === 1 ? "self-drawn" : { all: [nested(depth - 1)] });

test("variants apply first, then the other keys, and the result can be configured again", () => {
  const ours = withHouseRules(hkos, {
    variants: ["half-spicy", "discarder-pays-all"],
    payout: { table: { 5: 10, 7: 30 } },
    stake: 50,
  });
  expect(score(HAND, ours)).toMatchObject({ ruleset: "hkos+house", net: { west: -2000 } });
  const again = withHouseRules(ours, { id: "sunday", stake: 2, patterns: { "half-flush": 6 } });
  expect(score(HAND, again)).toMatchObject({ ruleset: "sunday", total: 7, net: { west: -240 } });
});

test("the result is deeply frozen, and the arguments are not", () => {
  const [original, house] = [throughJson(hkos), { add: [{ id: "mine", value: 1, when: { tiles: ["wind"] } }] }];
  expect(objectsIn(withHouseRules(original, house)).every(Object.isFrozen)).toBe(true);
  expect(objectsIn([original, house]).some(Object.isFrozen)).toBe(false);
});

test("limit follows the cap, and keeps the built-in's value once the cap is lifted", () => {
  const ten = withHouseRules(hongKongCasual, { cap: 10 });
  expect(pointsOf(LIMIT_HAND, ten)).toEqual({ "all-honours": 10 });
  expect(pointsOf(LIMIT_HAND, withHouseRules(ten, { cap: null }))).toEqual({ "all-honours": 13 });
  expect(settle({ total: 7, seat: "east", from: "wall" }, withHouseRules(singapore, { cap: null })).net.south).toBe(
    -128,
  );
});

test("a number sets a value and turns the pattern on, and alone stays", () => {
  expect(pointsOf(LIMIT_HAND, withHouseRules(hongKongCasual, { patterns: { "all-honours": 2 } }))).toEqual({
    "all-honours": 2,
  });
  expect(
    pointsOf(hand("2299p 55s 3377m 1166z", "9p"), withHouseRules(singapore, { patterns: { "seven-pairs": 3 } })),
  ).toEqual({ "seven-pairs": 3 });
});

test("a pattern that is off replaces nothing", () => {
  expect(pointsOf(LIMIT_HAND, withHouseRules(hkos, { patterns: { "all-honours": false } }))).toHaveProperty(
    "all-pungs",
    3,
  );
});

test("add takes a user's own patterns and card lines", () => {
  const straight = { id: "straight", value: 2, when: { combo: { kind: "chow" }, steps: [0, 3, 6], suits: "aaa" } };
  expect(pointsOf(HAND, withHouseRules(hkos, { add: [straight] }))).toHaveProperty("straight", 2);
  const ours = withHouseRules(american, {
    add: [
      { id: "Ours", value: 20, line: "222a 55a 8888b 99b FFF" },
      { id: "joker", value: 1, each: { tiles: "J" } },
    ],
  });
  expect(pointsOf(hand("2m JJ 55m 99p FFF [8888p]", "5m"), ours)).toEqual({ Ours: 20, joker: 2 });
});

test("null and undefined are as if left out, but for the cap", () => {
  expect(
    withHouseRules(hkos, { id: "hkos", minimum: null, variants: undefined, patterns: { "all-pungs": null } }),
  ).toEqual(hkos);
});

describe("faults", () => {
  test("all are listed, each with its path and the nearest name", () => {
    const issues = issuesOf({
      minimun: 1,
      stake: 0.1,
      variants: ["half-spicey", "banded", "full-spicy"],
      patterns: { "seven-pair": false, "all-pungs": -1 },
      add: [
        { id: "half-flush", value: 1 },
        { id: "a", value: 1, replaces: ["b"] },
        { id: "b", value: 1, replaces: ["a"] },
        {
          id: "c",
          value: 1,
          replaces: ["nothing"],
          when: { all: ["self-draw", { groups: { kind: "pong" } }, { tiles: "honor" }] },
        },
      ],
    });
    const expected = {
      minimun: '"minimum"',
      stake: "whole number",
      variants: "contradict",
      "variants[0]": '"half-spicy"',
      "patterns.seven-pair": '"seven-pairs"',
      "patterns.all-pungs": "whole number",
      "add[0].id": "duplicate",
      "add[2]": "cycle",
      "add[3].replaces[0]": "no pattern",
      "add[3].when.all[0]": '"self-drawn"',
      "add[3].when.all[1].groups.kind": '"pung"',
      "add[3].when.all[2].tiles": '"honour"',
    };
    expect(Object.fromEntries(issues.map(({ path, message }) => [path, message]))).toEqual(
      Object.fromEntries(Object.entries(expected).map(([path, part]) => [path, expect.stringContaining(part)])),
    );
  });

  const doubling = Object.fromEntries(
    Array.from({ length: 12 }, (_, level) => [
      `c${level}`,
      { all: Array(9).fill(level < 11 ? `c${level + 1}` : "closed") },
    ]),
  );

  test.each([
    [{ variants: ["shared-payment", "discarder-pays-all"] }, hkos, "contradict"],
    [{ variants: ["three-six"], payout: { base: 1, perPoint: 1 } }, singapore, "contradicts"],
    [{ payout: { base: 1, perPoint: 1 } }, withHouseRules(singapore, { variants: ["three-six"] }), "contradicts"],
    [{ payout: { table: {} } }, hkos, "at least one band"],
    [{ payout: { base: 1 } }, hkos, "missing"],
    [{ cap: 60 }, hongKongCasual, "2^53"],
    [{ cap: null, variants: ["full-spicy"] }, hkos, "2^53"],
    [{ stake: 2 ** 50 }, american, "2^53"],
    [{ conditions: { a: "b", b: { not: "a" } } }, hkos, "cycle"],
    [{ conditions: doubling }, hkos, "200,000 tests"],
    [{ add: [{ id: "deep", value: 1, when: nested(33) }] }, hkos, "32 deep"],
    [{ add: [{ id: "deep", value: 1, when: nested(3000) }] }, hkos, "32 deep"],
    [{ add: Array.from({ length: 1990 }, (_, id) => ({ id: `p${id}`, value: 1 })) }, hkos, "2,000"],
    [{ add: [{ id: "two", value: 1, when: { tiles: "wind", only: "wind" } }] }, hkos, 'join them with "all"'],
    [{ add: [{ id: "line", value: 1, line: "FF" }] }, hkos, "Only a ruleset with card"],
    [{ add: [{ id: "line", value: 1, line: "FF" }] }, american, "2 tiles, not 14"],
    [{ add: [{ id: "wait", value: 1, when: { fact: "waits", is: 1 } }] }, american, "cannot test"],
    [JSON.parse('{ "__proto__": { "minimum": 0 } }'), hkos, "no key"],
    [JSON.parse('{ "patterns": { "__proto__": 1 } }'), hkos, "no key"],
    [{ patterns: { constructor: 1 } }, hkos, "no pattern"],
    [{ patterns: new Map([["all-pungs", 1]]) }, hkos, "Give an object"],
    [[], hkos, "one object"],
  ])("fault %#", (house, ruleset, cause) => {
    expect(issuesOf(house, ruleset).map(({ message }) => message)).toEqual([expect.stringContaining(cause)]);
  });

  test("what is at a limit is accepted", () => {
    expect(
      pointsOf({ ...HAND, from: "wall" }, withHouseRules(hkos, { add: [{ id: "deep", value: 1, when: nested(32) }] })),
    ).toHaveProperty("deep", 1);
    expect(withHouseRules(hongKongCasual, { cap: null, stake: 1000 }).cap).toBe(null);
  });
});

test("the Standard Schemas give a value, or issues with paths", () => {
  const validate = (schema, value) => schema["~standard"].validate(value);
  expect(validate(handSchema, HAND)).toEqual({ value: HAND });
  expect(validate(handSchema, { ...HAND, melds: [{ tiles: 7 }] }).issues[0].path).toEqual(["melds", 0, "tiles"]);
  expect(validate(houseRulesSchema, { cap: null, patterns: { any: 1 } })).toEqual({
    value: { cap: null, patterns: { any: 1 } },
  });
  expect(validate(houseRulesSchema, { stake: 0 }).issues[0].path).toEqual(["stake"]);
  expect(validate(rulesetSchema, hkos)).toEqual({ value: hkos });
  expect(validate(rulesetSchema, { ...hkos, unit: 1 }).issues[0].path).toEqual(["unit"]);
});
