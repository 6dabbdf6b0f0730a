import { expect, test } from "vitest";
import { hkos, taiwaneseClassic } from "../../rulesets/index.js";
import { score } from "../../src/index.js";
import { HAND, hand } from "../support/helpers.js";

const CLOSED = "123456789m 33777z";
const SELF = { from: "wall" };

test.each([
  { tiles: ["123456789m", "3z", "3z", "[777z]"] },
  { tiles: "123456789m 33z", melds: [{ tiles: ["7z", "7z", "7z"], from: null }] },
  { tiles: "123406789m 33z 1f [777z]", bonus: undefined },
  { winningTile: "West Wind", from: " 西 ", seat: "S", bonus: "梅" },
  { events: null, melds: null, liable: null, dealer: null, locked: "", dealerStreak: 7, tilesPlayed: 30 },
  { events: ["joker-exchange", "misnamed-discard"] },
])("%j gives the clean hand's result", (changes) =>
  expect(score({ ...HAND, ...changes }, hkos)).toEqual(score(HAND, hkos)),
);

test("melds for programs are read as their brackets are", () => {
  const melds = [
    { tiles: "5555z", kong: "concealed" },
    { tiles: "666z" },
    { tiles: "7777z", kong: "added", from: "east" },
  ];
  expect(score(hand("123m 99p", "9p", { melds }), hkos)).toEqual(
    score(hand("123m 99p (5555z) [666z] [777z+7z@east]", "9p"), hkos),
  );
});

test.each([
  [{ bonuses: "2f" }, { code: "bad-input", field: "bonuses", nearest: "bonus" }],
  [JSON.parse('{ "__proto__": 1 }'), { code: "bad-input", field: "__proto__" }],
  [{ seat: undefined }, { code: "bad-input", field: "seat" }],
  [{ from: "w" }, { code: "bad-input", field: "from" }],
  [{ events: ["last-tiles"] }, { code: "bad-input", field: "events", nearest: "last-tile" }],
  [{ melds: [{ tiles: "777z", feeder: "east" }] }, { code: "bad-input", field: "melds[0].feeder" }],
  [{ dealerStreak: 1000 }, { code: "bad-input", message: expect.stringContaining("999") }],
  [{ tiles: " ".repeat(2001) }, { code: "bad-input", message: expect.stringContaining("2,000") }],
  [{ locked: Array(201).fill("") }, { code: "bad-input", message: expect.stringContaining("200") }],
  [
    { tiles: "1a", bonus: "1m" },
    { code: "bad-input", field: "bonus" },
  ],
  [
    { tiles: "?", bonus: "?", winningTile: "12m" },
    { code: "bad-input", field: "winningTile" },
  ],
  [{ tiles: "J 123" }, { code: "bad-notation", field: "tiles", position: 2 }],
  [{ tiles: "11111m [12m] J" }, { code: "tile-not-in-set", tile: "J" }],
  [{ bonus: "1a" }, { code: "tile-not-in-set", tile: "1a" }],
  [{ bonus: "flower" }, { code: "tile-not-in-set", message: expect.stringContaining("which flower") }],
  [{ tiles: "11111m [891m]" }, { code: "bad-meld", meld: "[891m]" }],
  ...["[123z]", "[113m]", "[9m12p]", "[77z]", "[]", "(777z)", "(7777z@west)", "[77z+77z]", "[123f]"].map((meld) => [
    { tiles: `33z ${meld}` },
    { code: "bad-meld" },
  ]),
  [{ tiles: "77z [777z]" }, { code: "too-many-copies", tile: "7z" }],
  [{ tiles: "111111111m 33777z" }, { code: "too-many-copies", tile: "1m" }],
  [{ bonus: "11f" }, { code: "too-many-copies", tile: "1f" }],
  [
    { tiles: "123456789m 3z [777z]" },
    { code: "wrong-tile-count", have: 13, need: 14, message: expect.stringContaining("includes the winning tile") },
  ],
  [
    { tiles: "123456789m 337777z" },
    { code: "wrong-tile-count", have: 15, message: expect.stringContaining("only if declared") },
  ],
  [{ winningTile: "2f" }, { code: "wrong-tile-count", have: 14, need: 13 }],
  [{ winningTile: "7z" }, { code: "winning-tile-not-in-hand" }],
  ...[
    { from: "south" },
    { liable: "south" },
    { dealer: "west" },
    { tilesPlayed: 2 },
    { tiles: "123456789m 33z [777z@south]" },
    { tiles: "456789m 33z [123m@north] [777z]" },
    { events: ["kong-replacement"], ...SELF },
    { events: ["kong-replacement"], tiles: "123456789m 33z [7777z]" },
    { events: ["double-kong"], tiles: "123456789m 33z [7777z]", ...SELF },
    { events: ["flower-replacement"], bonus: "", ...SELF },
    { events: ["robbing-kong"] },
    { events: ["robbing-kong"], winningTile: "1m", ...SELF },
    { events: ["first-turn"] },
    { events: ["first-turn", "last-tile"], tiles: CLOSED },
    { events: ["first-turn"], tiles: CLOSED, seat: "east" },
  ].map((changes) => [{ ...changes, locked: "3z" }, { code: "impossible-context" }]),
  [{ locked: "3z", tiles: "123456788m 33z [777z]" }, { code: "tile-locked" }],
  [{ tiles: "189m 456p 789s 33z [777z]" }, { code: "not-a-winning-hand" }],
  [{ tiles: "123456789m 3z [777z]", winningTile: "8f", bonus: "1234567f", ...SELF }, { code: "not-a-winning-hand" }],
])("refusal %#: %j", (changes, reason) =>
  expect(score({ ...HAND, ...changes }, hkos)).toMatchObject({ valid: false, ruleset: "hkos", reason }),
);

test("a locked tile can still be drawn", () =>
  expect(score({ ...HAND, ...SELF, locked: "3z" }, hkos).valid).toBe(true));

test("a shape of a sister table is named as not played", () => {
  expect(score(hand("147m 258p 369s 11234567z", "4m"), taiwaneseClassic).reason.message).toContain(
    "Sixteen Orphans is not played",
  );
});

test("a message passes on no control character", () => {
  const { message } = score({ ...HAND, "\u001b[2J\u009b\u202e": 1 }, hkos).reason;
  expect(message).toContain("\ufffd[2J\ufffd\ufffd");
});
