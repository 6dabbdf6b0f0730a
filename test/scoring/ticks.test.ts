// Ticks stand for a hand, so they obey what a hand obeys.

import { describe, expect, test } from "vitest";
import { chineseOfficial, hkos, riichi, rulesets, singapore, taiwaneseClassic } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { describeRuleset, scorePatterns } from "../../src/index.js";
import { net } from "../support/helpers.js";

const tick = (ruleset, patterns, more = {}) =>
  scorePatterns({ patterns, seat: "south", from: "west", round: "east", ...more }, ruleset);
const idsOf = ({ patterns }) => patterns.map(({ id }) => id).sort();

describe("what the circumstances decide", () => {
  test("is counted once, whether it is ticked or not", () => {
    const expected = { total: 4, net: net(-32, 96, -32, -32) };
    expect(tick(hkos, ["all-pungs"], { from: "wall" })).toMatchObject(expected);
    expect(tick(hkos, ["all-pungs", "self-draw"], { from: "wall" })).toMatchObject(expected);
  });

  test("follows from another tick", () => {
    const result = tick(riichi, ["one-shot", "half-flush"], { from: "wall" });
    expect(idsOf(result)).toEqual(["concealed-self-draw", "half-flush", "one-shot", "riichi"]);
    expect(result).toMatchObject({ total: 6, net: net(-6000, 12000, -3000, -3000) });
  });

  test("closed is asked for only while a value turns on it", () => {
    expect(tick(riichi, ["half-flush"], { fu: 40 }).reason).toMatchObject({ field: "closed", why: "missing" });
    expect(tick(riichi, ["half-flush", "seven-pairs"])).toMatchObject({ total: 5, net: net(0, 8000, -8000, 0) });
  });

  test("the only fu that the hand can have need not be given", () => {
    expect(tick(riichi, ["seven-pairs"])).toMatchObject({ fu: 25, net: net(0, 1600, -1600, 0) });
    expect(tick(riichi, ["all-simples"]).reason).toMatchObject({ field: "fu", why: "missing" });
  });

  test.each([
    [hkos, ["all-pungs", "self-draw"], {}],
    [hkos, ["half-flush", "robbing-kong"], { from: "wall" }],
    [singapore, ["heavenly"], { from: "wall" }],
    [riichi, ["last-discard"], { from: "wall", fu: 30 }],
    [chineseOfficial, ["full-flush", "concealed"], { closed: false }],
  ])("cannot be ticked against them: case %#", (ruleset, patterns, more) => {
    expect(tick(ruleset, patterns, more).reason).toMatchObject({
      code: "impossible-context",
      patterns: [patterns.at(-1)],
    });
  });
});

describe("what no hand holds", () => {
  test.each([
    [hkos, { "dragon-pung": 4 }],
    [singapore, { "seat-flower": 3 }],
    [riichi, { "red-five": 4 }],
    [chineseOfficial, { flower: 9 }],
  ])("is a count past the most: case %#", (ruleset, patterns) => {
    expect(tick(ruleset, patterns).reason).toMatchObject({ code: "impossible-context", why: "too-many-times" });
  });

  test.each([
    ["suits and honours", taiwaneseClassic, "full-flush", "seat-wind"],
    ["chows against pungs", riichi, "pure-straight", "all-pungs"],
    ["shapes", riichi, "seven-pairs", "pinfu"],
    ["terminals against simples", chineseOfficial, "all-simples", "outside-hand"],
    ["closed against open", chineseOfficial, "melded-hand", "concealed"],
    ["where the tile came from", riichi, "robbing-kong", "replacement-win"],
  ])("is two ticks that conflict by %s", (_, ruleset, ...both) => {
    const { reason } = tick(ruleset, both);
    expect(reason).toMatchObject({ code: "impossible-context", why: "ticks-conflict" });
    expect([...reason.patterns].sort()).toEqual([...both].sort());
    expect(describeRuleset(ruleset).patterns.find(({ id }) => id === both[0]).conflicts).toContain(both[1]);
  });

  test("is worked out for house patterns too", () => {
    const greens = { id: "bamboo-only", value: 2, when: { only: "bamboo" } };
    const house = withHouseRules(hkos, { add: [greens] });
    expect(tick(house, ["bamboo-only", "seat-wind"]).reason).toMatchObject({ why: "ticks-conflict" });
    expect(tick(house, ["bamboo-only", "full-flush"]).valid).toBe(true);
  });

  test("is paid as written once the table agrees, with nothing added", () => {
    const result = tick(hkos, ["all-pungs", "all-chows"], { from: "wall", agreed: true });
    expect([idsOf(result), result.total]).toEqual([["all-chows", "all-pungs"], 4]);
  });
});

describe("a form is told", () => {
  test("which patterns are automatic, and how often each can score", () => {
    const rows = Object.fromEntries(describeRuleset(hkos).patterns.map((row) => [row.id, row]));
    expect(rows).toMatchObject({
      "self-draw": { automatic: true, most: 1 },
      concealed: { automatic: true },
      "dragon-pung": { automatic: false, most: 3 },
      "seat-flower": { most: 2 },
    });
  });

  test.each(rulesets.filter(({ patterns }) => patterns.length < 50))(
    "of each conflict from both sides: $id",
    (ruleset) => {
      const rows = describeRuleset(ruleset).patterns;
      const pairs = rows.flatMap(({ id, conflicts }) => conflicts.map((other) => `${id} ${other}`));
      const reversed = rows.flatMap(({ id, conflicts }) => conflicts.map((other) => `${other} ${id}`));
      expect(pairs.length).toBeGreaterThan(0);
      expect(pairs.sort()).toEqual(reversed.sort());
    },
  );
});
