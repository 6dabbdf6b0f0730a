import { describe, expect, test } from "vitest";
import { american, chineseOfficial, hkos, malaysian, riichi, singapore, taiwaneseClub } from "../../rulesets/index.js";
import { defineCard, defineRuleset, withHouseRules } from "../../src/config/index.js";
import { closest, distance, formatTiles, parseTiles } from "../../src/index.js";
import { tableOf } from "../../src/progress/gaps/suit-table.js";
import { thrownBy } from "../support/helpers.js";

const fei = withHouseRules(singapore, { variants: ["fei"] });
const oneLine = defineCard("FF 11111m 22m 333m 44m X40");
const ALL_BUT_1M = "23456789m 123456789p 123456789s 1234567z";

describe("distance", () => {
  test.each([
    ["a fifth copy is no wait", hkos, "1111m 234p 567p 789s", 2, ALL_BUT_1M],
    ["nor is one whose fellows are melded", hkos, "1m 234p 567p 789s [111m]", 2, ALL_BUT_1M],
    ["nor the middle of a chow beside a kong", hkos, "13m 567p 789s 11z (2222m)", 2, "1345m 1z"],
    ["a joker can be a fifth suit tile", fei, "1111m 234p 567p 789s", 1, "J"],
    ["but no fifth honour", fei, "1111z 234p 567p 789s", 2, "123456789m 123456789p 123456789s 234567z J"],
    [
      "jokers in a meld count as that honour",
      fei,
      "1z 234p 567p 789s [1zJJ]",
      2,
      "123456789m 123456789p 123456789s 234567z J",
    ],
    ["jokers stand for orphans that the set lacks", malaysian, "19p 1234567z JJJJ", 1, "19p 1234567z"],
    ["four alike are not two of seven pairs", riichi, "1111m 99m 2255p 88s 1z", 3, ALL_BUT_1M],
    ["unless the rules say so", chineseOfficial, "1111m 99m 2255p 88s 1z", 1, "1z"],
    ["thirteen orphans", riichi, "19m 19p 19s 1234567z", 1, "19m 19p 19s 1234567z"],
    ["a knitted straight with a meld", chineseOfficial, "147m 258p 36s 11z [234m]", 1, "9s"],
    ["honours and knitted tiles", chineseOfficial, "147m 258p 36s 12345z", 1, "9s 67z"],
    ["singles that lie three apart", taiwaneseClub, "147m 258p 15s 12345677z", 1, "89s"],
    ["a red five is a five", riichi, "123m 40p 789s 11122z", 1, "36p"],
    ["a bonus tile adds nothing to the size", hkos, "123m 45p 789s 11122z 1f", 1, "36p"],
    ["a joker fills no pair on a card", oneLine, "FF 1111m 22m 333m JJ", 2, "4m"],
    ["a natural helps by freeing a joker", oneLine, "FF 1111m 22m 33m 44m J", 1, "3m J"],
  ])("%s", (_, ruleset, tiles, away, helps) => {
    const found = distance({ tiles }, ruleset);
    expect(found.away).toBe(away);
    expect(found.helps.map(({ tile }) => tile)).toEqual(parseTiles(helps));
  });

  test("jokers that are set aside build nothing", () => {
    const tiles = "1111p 567p 111z 222z";
    expect(distance({ tiles, bonus: "JJJ" }, malaysian)).toEqual({ away: 1, helps: [{ tile: "J", live: 1 }] });
    expect(distance({ tiles, bonus: "JJJJ" }, malaysian).away).toBe(2);
  });

  test("a pung and a pair of one honour are no shape of pairs, even with a joker", () => {
    const ruleset = defineRuleset({
      format: 1,
      id: "five-tiles",
      unit: "points",
      handSize: 5,
      tiles: { jokers: 1 },
      shapes: { mixed: { kind: "pairs", pungs: 1, fourAlike: true } },
      patterns: [{ id: "mixed", shape: "mixed", value: 1 }],
      payments: { rate: { base: 0, perPoint: 1 }, shares: { discarder: 1, others: 1, selfDraw: 1 } },
    });
    expect(["1111z J", "1111m J"].map((tiles) => distance({ tiles }, ruleset).away)).toEqual([1, 0]);
  });

  test("a discarded kind may help, but that copy is not live", () => {
    expect(distance({ tiles: "11z [123m] [456m] [789m] [777z]" }, hkos, { visible: "11z" })).toEqual({
      away: 0,
      helps: [],
      discards: [{ tile: "1z", away: 1, helps: [{ tile: "1z", live: 0 }] }],
    });
  });

  test.each([
    [oneLine, "FFFFFFFF [999p] [888p]", "F"],
    [fei, "55p [11zJ] [11zJ] [123m] [456m]", "5p"],
  ])("melds that no hand can keep give null", (ruleset, tiles, tile) => {
    const nowhere = { away: null, helps: [] };
    expect(distance({ tiles }, ruleset)).toEqual({ ...nowhere, discards: [{ tile, ...nowhere }] });
  });

  test("a hand's other fields are ignored", () => {
    const tiles = "23m 456p 789s 22z [777z@east]";
    const more = { seat: "east", from: "east", winningTile: "9p", locked: "1m", events: ["double-kong"] };
    expect(distance({ tiles, ...more }, riichi)).toEqual(distance({ tiles }, riichi));
  });

  test("the tables that are kept are bounded, and are the same when made again", () => {
    const limits = { suit: 0, sets: 1, room: 0o444444444, jokers: 4, ranks: 0o777 };
    const first = tableOf(0o11, limits);
    expect(tableOf(0o11, limits)).toBe(first);
    for (let held = 0; held < 7000; held++) tableOf(Number.parseInt(held.toString(5), 8), limits);
    expect(tableOf(0o11, limits)).not.toBe(first);
    expect(tableOf(0o11, limits)).toEqual(first);
  });
});

describe("closest", () => {
  test.each([
    ["a quint's fifth place is lacking as a joker", "11m", "11m", "112233344m FF J"],
    ["a joker goes there first", "11m J", "11m J", "112233344m FF"],
    ["and then to the lowest tile", "11m JJ", "11m JJ", "12233344m FF"],
    ["a joker with no place is not kept", "1111m 333m JJ", "1111333m J", "2244m FF"],
    ["an exposure keeps its jokers", "2m 9p 3f [3mJJ]", "23m F JJ", "1111244m F J"],
  ])("%s", (_, tiles, keep, lacks) => {
    const [found] = closest({ tiles }, oneLine);
    expect([found.keep, found.lacks].map((list) => formatTiles(list))).toEqual([keep, lacks]);
  });

  test("visible leaves a hand out only for its singles and pairs", () => {
    const seeing = (visible) => closest({ tiles: "2m" }, oneLine, { visible });
    expect(seeing("1111m 3333m 22m JJJJJJJJ")).toEqual(seeing(""));
    expect(seeing("222m")).toEqual([]);
  });

  test("a hand that needs a ninth joker is left out", () => {
    // Eleven places for the 3m take seven jokers.
    const card = defineCard("FFF 3333m 3333m 333m X50");
    expect(closest({ tiles: "[FFJ]" }, card)).toHaveLength(1);
    expect(closest({ tiles: "[FJJ]" }, card)).toEqual([]);
  });

  test("it lists ten lines unless limit is given", () => {
    const count = (limit?) => closest({ tiles: "F" }, american, { limit }).length;
    expect([count(), count(0), count(3), count(999)]).toEqual([10, 0, 3, american.patterns.length]);
  });
});

test.each([
  [() => distance({ tiles: "123m" }, hkos), { code: "wrong-tile-count", have: 3, need: 13 }],
  [() => distance({ tiles: "123456789m 123456p" }, hkos), { code: "wrong-tile-count", have: 15, need: 14 }],
  [() => distance({ tiles: "11111m 234p 567p 78s" }, hkos), { code: "too-many-copies", tile: "1m" }],
  [() => distance({ tiles: "1111m 234p 567p 789s" }, hkos, { visible: "1m" }), { code: "too-many-copies" }],
  [() => distance({ tiles: "1111m 234p 567p 789s" }, hkos, { visible: "J" }), { code: "tile-not-in-set" }],
  [() => distance({ tiles: "1111m 234p 567p [799s]" }, hkos), { code: "bad-meld" }],
  [() => distance({ tiles: "1111p 234p 567p [777z@north]" }, malaysian), { code: "impossible-context" }],
  [() => distance({ tile: "1m" }, hkos), { code: "bad-input", field: "tile" }],
  [() => distance({}, hkos), { code: "bad-input", field: "tiles" }],
  [() => distance({ tiles: "1m" }, hkos, { limit: 1 }), { code: "bad-input", field: "limit" }],
  [() => closest({ tiles: "" }, american), { code: "wrong-tile-count", have: 0 }],
  [() => closest({ tiles: "1m" }, american, { limit: -1 }), { code: "bad-input", field: "limit" }],
  [() => closest({ tiles: "1m" }, american, { visible: "1111m" }), { code: "too-many-copies" }],
  [() => closest({ tiles: "1m" }, hkos), { code: "bad-ruleset" }],
])("faulty call %# throws its coded error", (call, expected) => {
  expect(thrownBy(call)).toMatchObject(expected);
});
