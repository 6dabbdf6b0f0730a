import fc from "fast-check";
import { expect, test } from "vitest";
import { formatTiles, fromIndex, parseTiles, toIndex } from "../../src/index.js";
import { readFlat, readWritten } from "../../src/tiles/notation/read-text.js";
import { writeMeld, writeShort } from "../../src/tiles/notation/write-short.js";
import { TILE_IDS } from "../../src/tiles/tile.js";
import { SEEDED } from "../support/arbitraries.js";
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
  ["壹貳參肆伍陸柒捌玖萬 贰叁陆条 伍筒", "123456789m 236s 5p"],
  ["么雞幺鸡 大餅大饼 青發青发 鼠 雞 鸡 公雞", "11s 11p 66z 2333a"],
  ["9 Millions, cockerel", "9m 3a"],
  ["dots-6 bamboo_4 wind_east dragons-green winds-north red-dragon", "6p 4s 1647z"],
  ["1-2-3 characters 4 5 6 dots 7-bams 1-1 dots", "123m 456p 7s 11p"],
  ["dots 4 5 6 bamboo 1-2-3 crak 9 1m dots 2 3萬", "456p 123s 91m 2p 3m"],
  ["five dots, one of characters, 2 of bamboo, one two three craks", "5p 1m 2s 123m"],
  ["two west winds and three red dragons, one east, Two Greens, two jokers", "33777166z JJ"],
  ["red green white, red 1 2 3 dots, red, 5 dots", "7657z 123p 7z 5p"],
  ["red 5 dots, red five of bamboo, red dragon 5 craks", "0p 0s 7z 5m"],
  ["発発 cock, worm", "66z 34a"],
  ["r5m 5pr R5S 5MR", "0m 0p 0s 0m"],
  ["34r5m r567p 345sr 5mr6m 123sr5p r5mr5p 5mr5pr 5mrEE", "340m 067p 340s 06m 123s 0p 0m 0p 0m 0p 0m 11z"],
  ["5prat 5mred", "5p 2a 5m 7z"],
  ["123m+456p + 1z。2z and 3z\x854z", "123m 456p 1234z"],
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

test("suit-first points at digits that have no suit", () => {
  expect(thrownBy(() => parseTiles("m1 23 p4", { dialect: "suit-first" }))).toMatchObject({
    position: 3,
    message: expect.stringContaining("no suit before it"),
  });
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
  ["[77z+7z+7z]", 7],
  ["1-9 dots", 0],
  ["two five dots", 0],
  ["two 5 dots", 0],
  ["five flower", 0],
  ["red 5 6 7 dots", 0],
  ["red 5p", 0],
  ["red dots 5", 0],
  ["1m greens", 3],
  ["west winds", 5],
  ["2 west winds", 0],
  ["1, 2, 3 dots", 0],
  ["1m RR", 3],
  ["1m r4m", 3],
  ["1m r5z", 3],
  ["345mr5p", 0],
  ["1m 00", 3],
  ["1m 槓中", 3],
  ["碰中中", 0],
  ["碰123萬", 0],
  ["吃555萬", 0],
  ["吃123456萬", 0],
  ["吃3萬", 0],
  ["中碰", 1],
  ["123萬吃 456筒", 4],
  ["[碰中]", 1],
])("%j is bad notation at %i", (text, position) => {
  expect(thrownBy(() => parseTiles(text))).toMatchObject({ code: "bad-notation", position });
});

test.each([
  ["碰中", "[777z]"],
  ["碰 五萬 西西", "33z [555m]"],
  ["碰中中中西西碰555筒", "33z [777z] [555p]"],
  ["吃123萬456筒", "456p [123m]"],
  ["吃一万二万三万四万", "4m [123m]"],
  ["吃：1索、2索、3索 吃456p", "[123s] [456p]"],
  ["明槓東風 明杠么鸡", "[1111z] [1111s]"],
  ["暗槓中 暗杠9999条", "(7777z) (9999s)"],
  ["加槓發 發財", "6z [666z+6z]"],
])("the meld words in %s say %s", (text, brackets) => {
  const read = (tiles) => readWritten(tiles, "tiles");
  const placeless = ({ loose, melds }) => [loose, melds.map(writeMeld)];
  expect(placeless(read(text))).toEqual(placeless(read(brackets)));
});

test.each([
  ["槓中", "(7777z)"],
  ["pung of red dragons", "[777z]"],
  ["①②③", "has no suit"],
  ["1-9 dots", "Write each number"],
  ["west winds", "two west winds"],
  ["GGG", "5z, 6z or 7z"],
  ["tile", '"5 dots"'],
])("the refusal of %j has the mend %j", (text, mend) => {
  expect(thrownBy(() => parseTiles(text)).message).toContain(mend);
});

test("under a card R, G and a bare 0 are dragons, and a red five is not mistaken for one", () => {
  expect(writeShort(readFlat("RR g 000 123mRR NEWS0 0m", "tiles", "card"))).toBe("776555z 123m 7741325z 0m");
  expect(writeShort(readFlat("R5m RR555p r5s 5mr", "tiles", "card"))).toBe("7z 5m 77z 555p 0s 0m");
  for (const text of ["5mR", "2027", "00SS"])
    expect(thrownBy(() => readFlat(text, "tiles", "card")).code).toBe("bad-notation");
});

test.each(["short", "unicode", "english", "chinese"])("whatever is written in the style %s reads back", (style) => {
  const readsBack = (tiles) => {
    expect(parseTiles(formatTiles(tiles, style))).toEqual(tiles);
  };
  for (const first of TILE_IDS) for (const second of TILE_IDS) readsBack([first, second]);
  fc.assert(fc.property(fc.array(fc.constantFrom(...TILE_IDS), { maxLength: 24, size: "max" }), readsBack), SEEDED);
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
