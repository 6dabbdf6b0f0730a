import { expect, test } from "vitest";
import { chineseOfficial, hkos } from "../../rulesets/index.js";
import { score } from "../../src/index.js";

const HAND = { tiles: "123456789m 345p 44z", winningTile: "4m", from: "west", seat: "south", round: "east" };

test.each([
  ["an unknown event", { events: ["last-cpy"] }, { code: "bad-input" }],
  ["an eighth honour", { tiles: "123456789m 345p 88z" }, { code: "bad-notation" }],
  ["an animal", { bonus: "1a" }, { code: "tile-not-in-set" }],
  ["a joker", { tiles: "123456789m 34p J 44z" }, { code: "tile-not-in-set" }],
  ["a knitted meld", { tiles: "147m 258p 44z 123m [369s]" }, { code: "bad-meld" }],
  ["a fifth copy", { tiles: "44444m 456p 789s 111z" }, { code: "too-many-copies", tile: "4m" }],
  ["thirteen tiles", { tiles: "123456789m 345p 4z" }, { code: "wrong-tile-count", have: 13, need: 14 }],
  ["a winning tile that is only melded", { tiles: "123789m 345p 44z [456m]" }, { code: "winning-tile-not-in-hand" }],
  [
    "the last copy beside a concealed one",
    { winningTile: "4z", events: ["last-copy"] },
    { code: "impossible-context", event: "last-copy" },
  ],
  [
    "a replacement with no kong",
    { from: "wall", events: ["kong-replacement"] },
    { code: "impossible-context", event: "kong-replacement" },
  ],
  [
    "a robbed kong from the wall",
    { from: "wall", events: ["robbing-kong"] },
    { code: "impossible-context", event: "robbing-kong" },
  ],
  [
    "a first turn after a claim",
    { tiles: "123456789m 44z [345p]", events: ["first-turn"] },
    { code: "impossible-context", event: "first-turn" },
  ],
  ["a dealer who is not east", { dealer: "south" }, { code: "impossible-context" }],
  ["a locked tile", { locked: "4m" }, { code: "tile-locked" }],
  ["a knit with a suit twice", { tiles: "147m 258m 369s 123p 44z" }, { code: "not-a-winning-hand" }],
  ["honours and knitted tiles with a pair", { tiles: "147m 258p 36s 123455z" }, { code: "not-a-winning-hand" }],
  ["tiles of two knits", { tiles: "148m 257p 36s 123456z" }, { code: "not-a-winning-hand" }],
  ["a kong as two pairs", { tiles: "4477m 3399p 55s (1111z)" }, { code: "wrong-tile-count" }],
  [
    "a win on the eighth flower",
    { tiles: "1358m 2479p 146s 12z", winningTile: "8f", bonus: "1234567f", from: "wall" },
    { code: "not-a-winning-hand" },
  ],
  [
    "seven points and eight flowers",
    { tiles: "123567m 44z [888m] [333z]", winningTile: "1m", bonus: "12345678f" },
    { code: "below-minimum", have: 7, need: 8 },
  ],
])("%s is refused", (_, change, reason) => {
  expect(score({ ...HAND, ...change }, chineseOfficial)).toMatchObject({ valid: false, reason });
});

test("a ruleset with no use for the last copy ignores it, even where it is impossible", () => {
  const hand = { ...HAND, tiles: "123456789m 44z [234m]", winningTile: "4z" };
  expect(score({ ...hand, events: ["last-copy"] }, hkos)).toEqual(score(hand, hkos));
});
