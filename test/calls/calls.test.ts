import { describe, expect, test } from "vitest";
import { american, hkos, hongKongCasual, rulesets, singapore, taiwaneseClassic } from "../../rulesets/index.js";
import { compare, decompose, readings, score, validateWin, waits } from "../../src/index.js";
import { HAND, hand, net, throughJson, thrownBy } from "../support/helpers.js";

test("a result points from each pattern to the groups and bonus tiles that earned it", () => {
  expect(score({ ...HAND, bonus: "12f" }, hkos)).toMatchObject({
    unit: "faan",
    patterns: [
      { id: "half-flush", name: "Half Flush", count: 1, points: 3, groups: [0, 1, 2, 3, 4] },
      { id: "dragon-pung", groups: [4] },
      { id: "seat-flower", groups: [], bonus: ["2f"] },
    ],
    reading: {
      shape: "standard",
      winningTile: "3z",
      bonus: ["1f", "2f"],
      groups: { 3: { kind: "pair", winning: true }, 4: { claimed: true } },
    },
    net: net(-16, 64, -32, -16),
  });
});

test("an unfrozen ruleset that is edited between calls is scored as it now stands", () => {
  const mine = throughJson(hkos);
  expect(score(HAND, mine).total).toBe(4);
  mine.patterns.find(({ id }) => id === "half-flush").value = 5;
  expect(score(HAND, mine).total).toBe(6);
  mine.stake = 2;
  expect(score(HAND, mine).net.south).toBe(128);
  delete mine.stake;
  expect(score(HAND, mine).net.south).toBe(64);
});

test.each([undefined, "hkos", {}, { format: 1 }, { ...hkos, format: 2 }])(
  "what is no ruleset throws bad-ruleset (%#)",
  (ruleset) => {
    expect(thrownBy(() => score(HAND, ruleset)).code).toBe("bad-ruleset");
  },
);

test.each([
  { stake: 0.1 },
  { stake: -1 },
  { cap: "3" },
  { stake: 2 ** 52 },
  { variants: ["half-spicy"] },
  { payout: { base: 1, perPoint: 1 } },
])("a ruleset spread with %j is refused, not paid", (changes) =>
  expect(thrownBy(() => score(HAND, Object.freeze({ ...hkos, ...changes }))).code).toBe("bad-ruleset"),
);

test("readings lists each place of the winning tile once, best first", () => {
  const all = readings(hand("111222333m 44z [789p]", "3m"), hkos);
  expect(all.map(({ reading, legal }) => [reading.groups[0].kind, legal])).toEqual([
    ["chow", false],
    ["pung", false],
  ]);
  expect(readings(hand("13579m 2468p 159s 33z", "3z"), hkos)).toEqual([]);
  expect(thrownBy(() => readings({ ...HAND, tiles: "1m" }, hkos))).toMatchObject({ code: "wrong-tile-count", have: 1 });
});

test("decompose", () => {
  expect(decompose("111222333m 55z").map((groups) => groups.map(({ kind }) => kind).join())).toEqual([
    "pung,pung,pung,pair",
    "chow,chow,chow,pair",
  ]);
  expect(decompose("13m")).toEqual([]);
  expect(["123m", "11111m", "11m 123f"].map((tiles) => thrownBy(() => decompose(tiles)).code)).toEqual([
    "wrong-tile-count",
    "too-many-copies",
    "tile-not-in-set",
  ]);
});

describe("validateWin", () => {
  const codes = (aHand, claim) => validateWin(aHand, hkos, claim).problems.map(({ code }) => code);

  test("accepts a true claim", () => {
    expect(validateWin(HAND, hkos, { total: 4, patterns: ["half-flush"] })).toEqual({
      valid: true,
      problems: [],
      result: score(HAND, hkos),
    });
  });

  test("lists every false part of a claim", () => {
    expect(codes(HAND, { total: 7, patterns: ["all-pungs", "dragon-pung", "half-flash"] })).toEqual([
      "wrong-total",
      "pattern-not-held",
      "pattern-not-held",
    ]);
    expect(validateWin(HAND, hkos, { patterns: ["half-flash"] }).problems[0].message).toContain('"half-flush"');
  });

  test("accepts a pattern of a legal reading that is not the best", () => {
    expect(codes(hand("11223344556677m", "7m"), { patterns: ["all-chows", "seven-pairs"] })).toEqual([]);
  });

  test("gives the result's own refusal, and refuses a malformed claim without throwing", () => {
    expect(codes({ ...HAND, locked: "3z" }, { total: 9 })).toEqual(["tile-locked"]);
    expect(codes(HAND, { totl: 4 })).toEqual(["bad-input"]);
  });
});

describe("compare", () => {
  const statuses = (aHand, options) =>
    compare(aHand, rulesets, options)
      .map(({ status }) => status[0])
      .join("");

  test.each([
    ["14 tiles", HAND, "wwwnnrnwwnwn"],
    ["a chow meld", hand("456789m 33z [123m] [777z]", "3z"), "wwwnnnnwwnwn"],
    ["17 tiles", hand("123456789m 33z [777z] [222m]", "3z"), "nnnwwnnnnnnn"],
    ["jokers", hand("333m 4444p 7777s JJJ", "3m"), "nnnnnwnnnnnn"],
    ["numbered flowers in an American hand", hand("123f 222m 3333m 5555m", "2m"), "nnnnnwnnnnnn"],
    ["13 tiles, which is no game's hand", hand("123456789m 3z [777z]", "3z"), "rrrrrrrrrrrr"],
    ["13 tiles with a kong", hand("123456789m 3z [7777z]", "3z"), "rrrnnrnrrnrn"],
    ["a fifth copy", hand("11111m 234p 567s 789s", "1m"), "rrrrrrrrrrrr"],
  ])("%s", (_, aHand, expected) => expect(statuses(aHand)).toBe(expected));

  test("sets aside the bonus tiles that a ruleset lacks, wherever they were typed", () => {
    for (const changes of [{ bonus: "1f 1a" }, { tiles: `${HAND.tiles} 1f 1a`, bonus: "" }]) {
      expect(compare({ ...HAND, ...changes }, [hkos, singapore, american]).map(({ ignored }) => ignored)).toEqual([
        ["1a"],
        [],
        ["1f", "1a"],
      ]);
    }
    expect(statuses({ ...HAND, from: "wall", bonus: "1a", events: ["flower-replacement"] })).toBe("wwwnnrnwwnwn");
  });

  test("adds the extra set only where 17 tiles are played", () => {
    expect(compare(HAND, [hkos, taiwaneseClassic], { extraSet: "999m" }).map(({ result }) => result.total)).toEqual([
      4, 6,
    ]);
    expect(statuses(HAND, { extraSet: "[123p]" })).toBe("wwwwwrnwwnwn");
    const codes = ["139p", "1p", "333z"].map(
      (extraSet) => compare(HAND, [taiwaneseClassic], { extraSet })[0].result.reason.code,
    );
    expect(codes).toEqual(["bad-meld", "bad-input", "too-many-copies"]);
  });
});

describe("waits", () => {
  const waiting = { tiles: "45s 123789s 11z [777z]", seat: "south" };

  test("counts the live copies, and tries the left player's discard", () => {
    expect(waits(waiting, hkos, { visible: "3s [666s]" })).toMatchObject([
      { tile: "3s", live: 2, onDiscard: { net: { east: -32 } } },
      { tile: "6s", live: 1, onSelfDraw: { total: 6 } },
    ]);
  });

  test("lists a wait that wins only one way", () => {
    expect(waits({ tiles: "123456m 123p 4699s", seat: "south" }, singapore)).toMatchObject([
      { tile: "5s", onDiscard: { valid: false }, onSelfDraw: { total: 4 } },
    ]);
    expect(waits({ ...waiting, locked: "3s" }, hkos).map(({ onDiscard }) => onDiscard.reason?.code)).toEqual([
      "tile-locked",
      undefined,
    ]);
  });

  test("follows the shapes that are on, and never waits on a fifth copy", () => {
    const orphans = { tiles: "19m 19p 19s 1234567z", seat: "south" };
    expect([waits(orphans, hkos).length, waits(orphans, hongKongCasual).length]).toEqual([13, 0]);
    expect(waits({ tiles: "1m 456p 789s 222z [111m]", seat: "south" }, hkos)).toEqual([]);
  });

  test("throws for a finished hand, or more copies than there are", () => {
    expect(thrownBy(() => waits(HAND, hkos)).code).toBe("bad-input");
    expect(thrownBy(() => waits({ ...waiting, tiles: HAND.tiles }, hkos))).toMatchObject({ have: 14, need: 13 });
    expect(thrownBy(() => waits(waiting, hkos, { visible: "3333s" })).code).toBe("too-many-copies");
  });
});
