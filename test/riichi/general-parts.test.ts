// Riichi is made of general parts: another game can be written with them, and the engine does not know its name.

import { expect, test } from "vitest";
import { defineRuleset } from "../../src/config/index.js";
import { score, settle } from "../../src/index.js";

/** After Chinese Classical: points, doubled for each double, up to a limit of 500. East pays and collects twice. */
const game = defineRuleset(
  JSON.parse(`{
    "format": 1, "id": "points-and-doubles", "unit": "doubles", "handSize": 14,
    "tiles": { "indicators": true, "redFives": true },
    "cap": 4,
    "patterns": [
      { "id": "dragons", "value": 1, "each": { "groups": { "kind": "pung", "of": "dragon" } } },
      { "id": "one-suit", "value": 3, "open": 2, "when": { "all": [{ "only": "suited" }, { "fact": "suits", "is": 1 }] } },
      { "id": "lucky-tile", "value": 1, "each": { "any": [{ "marked": "indicated" }, { "marked": "red" }] } },
      { "id": "honours", "value": 9, "displaces": true, "when": { "only": "honour" } }
    ],
    "fu": {
      "roundUpTo": 4,
      "patterns": [
        { "id": "going-out", "value": 20 },
        { "id": "shown-pung", "value": 2, "each": { "groups": { "kind": "pung", "concealed": false } } },
        { "id": "hidden-pung", "value": 4, "each": { "groups": { "kind": "pung", "concealed": true } } }
      ]
    },
    "impossible": {
      "no-calling": { "when": "declared-ready", "message": "Nobody calls a ready hand in this game." }
    },
    "payments": {
      "rate": { "start": 1, "doublesAfter": 0 },
      "timesFu": true,
      "tiers": [{ "id": "limit", "from": 9, "fromRate": 500, "rate": 500 }],
      "shares": { "discarder": 1, "others": 1, "selfDraw": 1 },
      "dealerTimes": 2,
      "roundUpTo": 10
    }
  }`),
);

const won = (tiles, winningTile, more) => score({ tiles, winningTile, from: "west", seat: "south", ...more }, game);

test.each([
  // 20 + 2 + 4 is 26, rounded to 28, and doubled is 56. East's 112 is rounded up by itself.
  ["123m 456p 222s 99s [777z]", "1m", {}, { total: 1, fu: 28, net: { east: -120, south: 240, west: -60, north: -60 } }],
  ["123456789m 234m 99m", "1m", {}, { total: 3, fu: 20, net: { east: -320, south: 640, west: -160, north: -160 } }],
  ["123456789m 99m [234m]", "1m", {}, { total: 2, fu: 20, net: { east: -160, south: 320, west: -80, north: -80 } }],
  ["123m 406p 234s 789s 11z", "1m", { indicators: "4z" }, { total: 3, fu: 20 }],
  // 32 doubled four times is 512, which passes the limit.
  [
    "111m 222m 333m 456m 99m",
    "6m",
    { indicators: "8m" },
    { total: 4, uncapped: 5, fu: 32, tier: "limit", net: { south: 2000 } },
  ],
  ["111z 222z 555z 666z 77z", "7z", {}, { total: 9, tier: "limit", replaced: [{ id: "dragons", by: "honours" }] }],
])("a game of points and doubles scores %s", (tiles, winningTile, more, expected) => {
  expect(won(tiles, winningTile, more)).toMatchObject({ valid: true, ...expected });
});

test("that game refuses its own impossible situation, and prices a typed score", () => {
  expect(won("123m 456p 222s 99s 777z", "1m", { events: ["declared-ready"] }).reason).toMatchObject({
    code: "impossible-context",
    message: "Nobody calls a ready hand in this game.",
  });
  expect(settle({ total: 2, fu: 22, seat: "east", from: "wall" }, game).net.east).toBe(600);
});
