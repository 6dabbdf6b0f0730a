import { expect, test } from "vitest";
import { american, hkos } from "../../rulesets/index.js";
import { defineRuleset, handSchema, withHouseRules } from "../../src/config/index.js";
import { score, validateWin } from "../../src/index.js";
import { HAND, hand, thrownBy } from "../support/helpers.js";

test.each([
  [{ from: "discard" }, undefined],
  [{ from: "left" }, undefined],
  [{ events: ["lucky"] }, undefined],
  [{ colour: 1 }, undefined],
  [{ from: "wets" }, "west"],
  [{ winning_tile: "3z" }, "winningTile"],
  [{ seatWind: "east" }, "seat"],
])("a name is suggested only when it is near: %j", (slip, nearest) => {
  expect(score({ ...HAND, ...slip }, hkos).reason.nearest).toBe(nearest);
});

test.each([
  [{ colour: 1 }, ["minimum", "payout"]],
  [{ variants: ["zzz"] }, ["half-spicy", "banded"]],
  [{ patterns: { zzz: 1 } }, ["all-pungs", "seven-pairs"]],
  [{ patterns: { "all-pungs": -1 } }, ["true", "whole number", '"limit"', "fields"]],
  [{ cap: "none" }, ["whole number", "null"]],
  [{ shapes: { s: { kind: "zzz" } } }, ["pairs", "singles", "bonus"]],
  [{ payments: { falseWin: 5 } }, ["{ amount }", "{ total, as }", "null"]],
  [{ add: [{ id: "x", value: 1, when: { tiles: "zzzz" } }] }, ["19m", "honour", "seat-wind"]],
])("a refusal lists every form: %j", (house, forms) => {
  const { message } = thrownBy(() => withHouseRules(hkos, house));
  for (const form of forms) expect(message).toContain(form);
  expect(message).not.toContain("Did you mean");
});

test("a Promise or a Map is no claim, but an instance of a class is", () => {
  class Claim {
    get total() {
      return 9;
    }
  }
  const codeOf = (claim) => validateWin(HAND, hkos, claim).problems[0]?.code;
  for (const claim of [Promise.resolve({ total: 9 }), new Map([["total", 9]]), new Date(0)])
    expect(codeOf(claim)).toBe("bad-input");
  expect(codeOf(new Claim())).toBe("wrong-total");
  expect(codeOf(Object.create(null))).toBe(undefined);
});

test("handSchema gives a Hand as its type spells it", () => {
  const typed = { tiles: ["123m 456m", "33z"], winningTile: "3z", lastKong: "7z", dealerStreak: 0 };
  const { value } = handSchema["~standard"].validate({
    ...typed,
    seat: "南",
    from: " WALL",
    round: null,
    dealer: "E",
    liable: "Nobody",
    events: ["Last-Tile"],
    melds: [
      { tiles: "7777z", from: "N", kong: "Added" },
      { tiles: "789m", from: null, kong: undefined },
    ],
  });
  expect(value).toStrictEqual({
    ...typed,
    seat: "south",
    from: "wall",
    dealer: "east",
    liable: "nobody",
    events: ["last-tile"],
    melds: [{ tiles: "7777z", from: "north", kong: "added" }, { tiles: "789m" }],
  });
});

const withVariant = (ruleset, patch) => defineRuleset({ ...ruleset, variants: [{ id: "v", patch }] });

test.each([
  [hkos, { add: [{ id: "x", value: 1, line: "FF" }] }, "add[0]"],
  [hkos, { conditions: { a: "a" } }, "conditions.a"],
  [hkos, { shapes: { s: { kind: "pairs", pungs: 1 } } }, "shapes.s"],
  [american, { add: [{ id: "x", value: 1, line: "FF" }] }, "add[0].line"],
])("a variant's own fault is found when the ruleset is defined, %#", (ruleset, patch, path) => {
  expect(thrownBy(() => withVariant(ruleset, patch)).issues[0].path).toBe(`variants[0].patch.${path}`);
});

test("a variant that does not fit the rest is refused when it is chosen", () => {
  const flat = { base: 1, perPoint: 1 };
  const ownRates = withHouseRules(hkos, { payments: { shares: { discarder: flat, others: flat, selfDraw: flat } } });
  const choose = (ruleset, id) => thrownBy(() => withHouseRules(ruleset, { variants: [id] })).message;
  expect(choose(ownRates, "half-spicy")).toContain("contradicts");
  expect(choose(withHouseRules(hkos, { cap: null }), "full-spicy")).toContain("2^53");
  expect(choose(withVariant(hkos, { add: [{ id: "all-pungs", value: 1 }] }), "v")).toContain("duplicate");
});

const times = (count, make) => Array.from({ length: count }, (_, index) => make(index));

test("many variants, shapes or bands are checked without multiplying the work", () => {
  const variants = times(200, (index) => ({ id: `v${index}`, patch: {} }));
  expect(defineRuleset({ ...american, variants }).variants).toHaveLength(200);
  const shapes = Object.fromEntries(times(700, (index) => [`s${index}`, { kind: "pairs" }]));
  const add = times(1400, (index) => ({ id: `p${index}`, value: 1, shape: index < 700 ? `s${index}` : undefined }));
  expect(score(hand("11122233344455m", "3m"), withHouseRules(hkos, { shapes, add })).total).toBe(13);
  const table = Object.fromEntries(times(50_000, (total) => [total, total === 7 ? 2 ** 52 : 1]));
  expect(thrownBy(() => withHouseRules(hkos, { cap: 60_000, payout: { table } })).message).toContain("2^53");
}, 30_000);

test("a long test counts as several, and no number of faults overflows the stack", () => {
  const conditions = { c: { contains: "1m".repeat(999) }, d: { all: times(300, () => "c") } };
  const add = [{ id: "x", value: 1, when: { all: times(300, () => "d") } }];
  expect(thrownBy(() => withHouseRules(hkos, { conditions, add })).message).toContain("200,000 tests");
  const faulty = { add: [{ id: "x", value: 1, replaces: times(150_000, () => 1) }] };
  expect(thrownBy(() => withHouseRules(hkos, faulty)).code).toBe("bad-ruleset");
}, 30_000);
