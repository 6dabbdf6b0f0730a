import { expect, test } from "vitest";
import { formatTiles, fromIndex, parseTiles, toIndex } from "../../src/index.js";
import { thrownBy } from "../support/helpers.js";

test.each([
  ["123M, 456P;7s|8s\t9s\r\n1z、2z，3z", "123m 456p 789s 123z"],
  ["１２３ｍ　［７７７ｚ］ ０ｐ", "123m 777z 0p"],
  ["1m [234p@west] 5s (1111z) [666z+6z]", "1m 234p 5s 11116666z"],
  ["EEE 123s SS news 1mE 2sSS ffJ", "111z 123s 224132z 1m 1z 2s 22z FF J"],
  ["🀇🀐🀙 🀀🀃 🀄️🀅︎🀆 🀤🀥 🀪", "1m 1s 1p 14765z 43f J"],
  ["一二三萬 123万 七筒七饼 三索三條三条", "123123m 77p 333s"],
  ["東南西北东风 中發白 红中发财白板", "12341765765z"],
  ["梅蘭菊竹春夏秋冬 貓老鼠公雞蜈蚣", "12345678f 1234a"],
  ["5 bamboo 3 crak 7 circles 9 Characters 2 dots 4bams", "5s 3m 7p 9m 2p 4s"],
  ["bamboo 5 bamboo flower dots 3 456m", "5s 4f 3p 456m"],
  ["east, east wind, wind east, red dragon, dragon red, soap", "111775z"],
  ["梅花 蘭花菊花 plum flower, spring flower, plum blossom, flower", "123151f F"],
  ["plum spring cat joker flower", "15f 1a J F"],
])("%j is %s", (text, short) => expect(formatTiles(parseTiles(text), "short")).toBe(short));

test.each([
  ["bcd", "1B 2C 3D [555c] E", "1s 2m 3p 555m 1z"],
  ["bcd", "5B RRg 000 [00J] 0p", "5s 77655555z J 0p"],
  ["mjai", "[CCC@west] [PPP@E] 1m", "777555z 1m"],
  ["suit-first", "m123p456z11 [s789]", "123m 456p 11z 789s"],
  ["mjai", "1m E P F C 5mr 2pFF", "1m 1567z 0m 2p 66z"],
])("the dialect %s reads %j, which is refused with its name otherwise", (dialect, text, short) => {
  expect(formatTiles(parseTiles(text, { dialect }), "short")).toBe(short);
  expect(thrownBy(() => parseTiles(text)).message).toContain(`"${dialect}"`);
});

test("suit-first refuses the usual order, which it would misread", () => {
  expect(thrownBy(() => parseTiles("123m456p789s", { dialect: "suit-first" })).code).toBe("bad-notation");
});

test.each([
  ["123m 45", 5],
  ["123 m", 0],
  ["456SSS", 0],
  ["bamboo 1 2 3 dots", 9],
  ["5 dots, bamboo 3", 8],
  ["5, bamboo", 0],
  ["10 dots", 0],
  ["①m", 0],
  ["ſouth", 0],
  ["1m ſ", 3],
  ["5 cra\u212a", 0],
  ["1m dragon", 3],
  ["bamboo", 0],
  ["8z", 0],
  ["0z", 0],
  ["1m 🀫", 3],
  ["[777z", 5],
  ["[777z)", 5],
  ["[7[77z]]", 1],
  ["[777z@middle]", 5],
  ["777z+7z", 4],
])("%j is bad notation at %i", (text, position) => {
  expect(thrownBy(() => parseTiles(text))).toMatchObject({ code: "bad-notation", position });
});

test("an entry of a list ends a tile", () => {
  expect(thrownBy(() => parseTiles(["5", "bamboo"]))).toMatchObject({ code: "bad-notation", field: "text[0]" });
});

test.each([
  ["short", "12m 7z 4f 1a 0p"],
  ["unicode", "🀇🀈🀄🀤 1a 0p"],
  ["english", "1 characters, 2 characters, red dragon, bamboo flower, cat, red 5 dots"],
  ["chinese", "一萬 二萬 中 竹 貓 紅五筒"],
])("the style %s", (style, text) => expect(formatTiles(["1m", "2m", "7z", "4f", "1a", "0p"], style)).toBe(text));

test("indexes", () => {
  const tiles = { "1m": 0, "1p": 9, "9s": 26, "7z": 33, "1f": 34, "4a": 45, F: 46, J: 47, H: 48 };
  for (const [tile, index] of Object.entries(tiles)) expect([toIndex(tile), fromIndex(index)]).toEqual([index, tile]);
  expect(toIndex("0p")).toBe(13);
  for (const call of [() => fromIndex(49), () => fromIndex(1.5), () => toIndex("12m")])
    expect(thrownBy(call).code).toBe("bad-input");
});
