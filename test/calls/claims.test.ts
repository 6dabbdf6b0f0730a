import { describe, expect, test } from "vitest";
import { hkos, malaysian, riichi, riichiThreePlayer, rulesets, rulesetsById, sichuan } from "../../rulesets/index.js";
import { defineCard } from "../../src/config/index.js";
import { claims, formatTiles } from "../../src/index.js";
import { thrownBy } from "../support/helpers.js";

const CARD = defineCard("FFF 222a 4444a 6666a X25\n222a 888b 8888c NEWS X30\nFF 111a 333a 555a 777a C30");

function offered(ruleset, tiles, tile, from, more = {}) {
  const { melds } = claims({ tiles, seat: "south", round: "east", ...more }, ruleset, { tile, from });
  return melds.map((meld) => formatTiles(meld.tiles).replaceAll(" ", "") + (meld.kong ? ` ${meld.kong}` : ""));
}

describe("a discard", () => {
  const RACK = "12333456p 19s 127z";
  test.each([
    [
      "from the left makes chows, lowest first, then a pung and a kong",
      hkos,
      RACK,
      "3p",
      "east",
      {},
      ["123p", "234p", "345p", "333p", "3333p"],
    ],
    ["from another seat makes no chow", hkos, RACK, "3p", "west", {}, ["333p", "3333p"]],
    ["of the third suit makes nothing", sichuan, "55s 12389m [111m] [222p]", "5s", "west", {}, []],
    ["makes no chow where none may be claimed", riichiThreePlayer, RACK, "3p", "east", {}, ["333p", "3333p"]],
    [
      "makes another choice with a red five",
      riichi,
      "40556p 1199s 1234z",
      "5p",
      "east",
      {},
      ["456p", "555p", "055p", "0555p"],
    ],
    [
      "makes another choice with a joker",
      malaysian,
      "77z J 11469p 12345z",
      "7z",
      "west",
      {},
      ["777z", "77zJ", "777zJ"],
    ],
    ["that is locked makes nothing", hkos, RACK, "3p", "east", { locked: "3p" }, []],
    ["that is the last makes nothing", hkos, RACK, "3p", "east", { events: ["last-tile"] }, []],
    ["makes nothing after declaring ready", riichi, RACK, "3p", "east", { events: ["first-turn-ready"] }, []],
    [
      "on the first turn can still be claimed",
      riichi,
      RACK,
      "3p",
      "west",
      { events: ["first-turn"] },
      ["333p", "3333p"],
    ],
    ["of the void suit makes nothing", sichuan, "33p 123456789m 19s", "3p", "east", { voidSuit: "dots" }, []],
    [
      "on a card makes the exposures that an open line has",
      CARD,
      "22244m JJ 19p 123z F",
      "2m",
      "west",
      {},
      ["222m", "22mJ", "2mJJ"],
    ],
    ["on a card must fit the earlier exposures", CARD, "444m J 19p 1234z [888s]", "4m", "west", {}, []],
    ["on a card makes nothing for a concealed line", CARD, "11133m JJ 19p 123z F", "3m", "west", {}, []],
  ])("%s", (_, ruleset, tiles, tile, from, more, expected) => {
    expect(offered(ruleset, tiles, tile, from, more)).toEqual(expected);
  });
});

describe("a drawn tile", () => {
  test("that is a flower makes no kong, since it must be replaced first", () => {
    const hand = { tiles: "123m 7777p 33z 666z 7z", seat: "south", round: "east" };
    expect(claims(hand, hkos, { tile: "1f", from: "wall" }).melds).toEqual([]);
    expect(claims(hand, hkos, { tile: "1z", from: "wall" }).melds).toHaveLength(1);
  });

  const READY = { events: ["declared-ready"] };
  test.each([
    [
      "allows each kong that the hand now has, in tile order",
      "9999s 2m 147p 12z [222m@west]",
      "3z",
      {},
      ["2222m added", "9999s concealed"],
    ],
    ["after ready allows a kong that keeps the waits", "111m 234567p 45s 77z", "1m", READY, ["1111m concealed"]],
    ["after ready allows none that changes them", "1112m 234567p 789s", "1m", READY, []],
    ["after ready allows no kong of another tile", "111123m 234p 45s 77z", "9p", READY, []],
  ])("%s", (_, tiles, tile, more, expected) => expect(offered(riichi, tiles, tile, "wall", more)).toEqual(expected));
});

test("the round is asked for only when the hand is complete and it matters", () => {
  const hand = { tiles: "123m 456p 789s 5m [111z]", seat: "south" };
  expect(thrownBy(() => claims(hand, riichi, { tile: "5m", from: "west" }))).toMatchObject({
    field: "round",
    why: "missing",
  });
  expect(claims(hand, riichi, { tile: "9m", from: "west" })).toEqual({ win: false, melds: [] });
});

test.each([
  [{ tile: "1m", from: "west" }, "too-many-copies"],
  [{ tile: "J", from: "west" }, "tile-not-in-set"],
  [{ tile: "2m", from: "south" }, "impossible-context"],
  [{ tile: "2m" }, "bad-input"],
  [undefined, "bad-input"],
])("the offer %j is refused as %s", (offer, code) => {
  expect(thrownBy(() => claims({ tiles: "1111m 456p 789s 123z", seat: "south" }, hkos, offer)).code).toBe(code);
});

test("rulesetsById has each built-in, and nothing inherited", () => {
  expect(Object.values(rulesetsById)).toEqual(rulesets);
  expect([rulesetsById["zung-jung"].id, rulesetsById.constructor]).toEqual(["zung-jung", undefined]);
});
