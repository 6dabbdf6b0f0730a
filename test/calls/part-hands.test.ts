import { expect, test } from "vitest";
import { american, riichi, riichiThreePlayer, sichuan } from "../../rulesets/index.js";
import { defineCard } from "../../src/config/index.js";
import { closest, distance, waits } from "../../src/index.js";
import { thrownBy } from "../support/helpers.js";

const tilesOf = (list) => list.map(({ tile }) => tile).join("");

test.each([
  ["5p", 1, "5p", 4],
  ["45p 77z", 1, "3p6p", 3],
  ["1133m 55p 7z", 2, "1m2m3m5p", 2],
  ["4p 77z [123s] 5p", 1, "3p6p", 2],
])("the part %s is %i away", (tiles, away, helps, setsGranted) => {
  const found = distance({ tiles }, riichi, { partHand: true });
  expect([found.away, tilesOf(found.helps), found.setsGranted]).toEqual([away, helps, setsGranted]);
});

test("a part with a tile to spare ranks its discards", () => {
  expect(distance({ tiles: "45p 9s 77z" }, riichi, { partHand: true }).discards[0]).toMatchObject({
    tile: "9s",
    away: 1,
  });
});

test("without the option the refusal names it, and no option makes a part of three tiles or of a card's hand", () => {
  expect(thrownBy(() => distance({ tiles: "45p 77z" }, riichi)).message).toContain("partHand");
  for (const [tiles, ruleset] of [
    ["456p", riichi],
    ["45p 77z", american],
  ])
    expect(thrownBy(() => distance({ tiles }, ruleset, { partHand: true })).code).toBe("wrong-tile-count");
});

test("closest shares what is held among a line's groups, singles and pairs first", () => {
  const [{ groups }] = closest({ tiles: "222m J 5z [44m J]" }, defineCard("22a 222a 444a 6666a 00 X25"));
  expect(groups.map(({ held, lacks, exposed }) => [held.join(""), lacks.join(""), exposed])).toEqual([
    ["2m2m", "", undefined],
    ["2mJ", "2m", undefined],
    ["4m4mJ", "", true],
    ["", "6m6m6m6m", undefined],
    ["5z", "5z", undefined],
  ]);
});

test("extracted norths are not live, and the last of them leaves no wait", () => {
  const hand = { tiles: "123456789p 111s 4z", seat: "south", round: "east" };
  expect(waits({ ...hand, bonus: "4z" }, riichiThreePlayer)).toMatchObject([{ tile: "4z", live: 2 }]);
  expect(waits({ ...hand, bonus: "444z" }, riichiThreePlayer)).toEqual([]);
  expect(distance({ ...hand, bonus: "444z" }, riichiThreePlayer).away).toBe(2);
});

test("tiles of the void suit are no part of any hand", () => {
  const hand = { tiles: "123456789m 111p 5p", seat: "south" };
  expect([undefined, "bamboo", "dots"].map((voidSuit) => distance({ ...hand, voidSuit }, sichuan).away)).toEqual([
    1, 1, 5,
  ]);
  expect(
    ["bamboo", "dots"].map((voidSuit) => tilesOf(waits({ ...hand, voidSuit, events: ["kong-discard"] }, sichuan))),
  ).toEqual(["5p", ""]);
});
