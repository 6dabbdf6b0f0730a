import Majiang from "@kobalab/majiang-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { hkos } from "../../rulesets/index.js";
import { explain, formatHand, formatTiles, parseHand, parseTiles, score, WINDS } from "../../src/index.js";
import { TILE_IDS } from "../../src/tiles/tile.js";
import { SEEDED } from "../support/arbitraries.js";
import { HAND, thrownBy } from "../support/helpers.js";

const STYLES = ["short", "unicode", "english", "chinese"];
const DIALECTS = ["bcd", "suit-first", "mjai", "guobiao", "botzone"];

test("a hand is its concealed tiles as typed, its melds in tile order, and its bonus tiles", () => {
  expect(parseHand("9p 2f 321m F J [J64m@east] [550p] (6666z) 加槓中 H bonus: 4z J")).toEqual({
    tiles: ["9p", "3m", "2m", "1m", "F", "J"],
    melds: [
      { tiles: ["4m", "6m", "J"], from: "east" },
      { tiles: ["0p", "5p", "5p"] },
      { tiles: ["6z", "6z", "6z", "6z"], kong: "concealed" },
      { tiles: ["7z", "7z", "7z", "7z"], kong: "added" },
    ],
    bonus: ["2f", "H", "4z", "J"],
  });
});

test.each([
  ["suit-first", "m123z11*,z555=,s12-3,p1111", "123m 11z [555z@north] [123s@east] (1111p)"],
  ["suit-first", "m1_2*p0_*, z666=6 , z7777+,m4-06,", "12m 0p [666z+6z@north] [7777z@west] [406m@east]"],
  ["suit-first", "z555-", "[555z@east]"],
  ["suit-first", "m1111,m2,z11", "11112m 11z"],
  ["suit-first", "m111+p222 EEs1 [z777+z7@west] f1 発 r5m 5pr", "111m 222p 11z 1s 6z 0m 0p [777z+7z@west] 1f"],
  ["guobiao", "[9999p][678s,3][CCC2]12mPP3m", "12m 55z 3m (9999p) [678s@east] [777z@north]"],
  [
    "guobiao",
    "[FFFF, 3] [1111s5][2222s,7][123m][999m]456sSS",
    "456s 22z [6666z@west] [111s+1s@east] [222s+2s@west] [123m@east] [999m]",
  ],
  ["guobiao", "［ＣＣＣ１］ eswn 1f cock", "1234z [777z@east] 1f 3a"],
  ["botzone", "W1b2,T3 F4 H5 [J1 J1 J1@west] (J3J3J3J3) [J2J2J2+J2]", "1m 2p 3s 4z [777z@west] (5555z) [666z+6z] 5f"],
  ["mjai", "5mr5m r5p 2pFF worm [C C C@west]", "05m 02p 66z [777z@west] 4a"],
  ["ids-136", [135, 0, 16, 17, 52, 88, 124], "7z 105m 0p 0s 5z"],
  ["ids-136", "[0, 16,17]", "105m"],
  ["counts-34", Uint8Array.from({ length: 34 }, (_, kind) => ({ 4: 4, 33: 1 })[kind] ?? 0), "5555m 7z"],
])("for south, %s reads %j", (dialect, text, short) => {
  expect(parseHand(text, { dialect, seat: "south" })).toEqual(parseHand(short));
});

test("with no seat, feeders by direction are left out, and a claimed kong stays claimed", () => {
  const hand = parseHand("[555z] [1111m] [222m+2m]");
  expect(parseHand(",z555=,m1111+,m222-2", { dialect: "suit-first" })).toEqual(hand);
  expect(parseHand("[PPP2][1111m3][2222m5]", { dialect: "guobiao" })).toEqual(hand);
  expect(formatHand(hand, { dialect: "suit-first" })).toBe(",z555-,m1111-,m222-2");
  expect(formatHand(hand, { dialect: "guobiao" })).toBe("[PPP][1111m,1][2222m,5]");
});

test("at a table of three, west is on east's left and nobody is opposite", () => {
  const options = { dialect: "suit-first", seat: "east", players: 3 };
  expect(parseHand(",z555-,z666+", options)).toEqual(parseHand("[555z@west] [666z@south]"));
  expect(thrownBy(() => parseHand("m1,z555=", options))).toMatchObject({ code: "bad-notation", position: 3 });
  expect(thrownBy(() => parseHand("m1", { ...options, seat: "north" })).why).toBe("empty-seat");
});

test("a whole hand gives its own seat, and its winning tile goes last where the dialect says so", () => {
  const hand = { tiles: "406m 11z [777z@west]", winningTile: "5m", seat: "south", from: "east" };
  expect(formatHand(hand, { dialect: "suit-first" })).toBe("m46z11m0,z777+");
  expect(formatHand(hand)).toBe("406m 11z [777z@west]");
});

test.each([
  [undefined, "11z [124m]", "bad-meld", 4],
  [undefined, "一萬 (123m)", "bad-meld", 3],
  [undefined, "1m [77z+77z]", "bad-meld", 3],
  [undefined, "[]", "bad-meld", 0],
  [undefined, "1m bonus: 4z [777z]", "bad-notation", 13],
  [undefined, "1m bonus: 4x", "bad-notation", 10],
  ["suit-first", "m11,z555", "bad-notation", 4],
  ["suit-first", "m11,s12=3", "bad-notation", 4],
  ["suit-first", "m11,z55=", "bad-notation", 4],
  ["suit-first", "m11,z888=", "bad-notation", 4],
  ["suit-first", "m11,s13-5", "bad-meld", 4],
  ["suit-first", "m11___", "bad-notation", 4],
  ["guobiao", "[999s4]", "bad-notation", 5],
  ["guobiao", "[999s,5]", "bad-notation", 6],
  ["guobiao", "[9999s8]", "bad-notation", 6],
  ["guobiao", "EE12F", "bad-notation", 2],
  ["guobiao", "123PP", "bad-notation", 0],
  ["botzone", "W1 F5", "bad-notation", 3],
  ["botzone", "W1 W", "bad-notation", 3],
  ["botzone", "W1 W23", "bad-notation", 3],
  ["ids-136", [0, 136], "bad-input", 1],
  ["ids-136", [0, 1.5], "bad-input", 1],
  ["ids-136", [4, 0, 4], "bad-input", 2],
  ["counts-34", [5, ...Array(33).fill(0)], "bad-input", 0],
])("in the dialect %s, %j is %s at %i", (dialect, text, code, position) => {
  expect(thrownBy(() => parseHand(text, { dialect }))).toMatchObject({ code, position });
});

test("parseTiles takes commas between any tiles, since it lists melded ones like the rest", () => {
  expect(parseTiles("m123,p456,z555=", { dialect: "suit-first" })).toEqual(parseTiles("123m 456p 555z"));
});

test.each([
  ["m123z11,z555=", "suit-first"],
  ["[CCC2]123m", "guobiao"],
  ["[123m,1]EE", "guobiao"],
  ["123mPP", "guobiao"],
  ["1m P C", "mjai"],
  ["W1 W2 F1 [J1 J1 J1@west]", "botzone"],
  ["1B 2C", "bcd"],
  [[0, 16], "ids-136"],
])("the refusal of %j names %s and the call", (text, dialect) => {
  const refusals = [thrownBy(() => parseHand(text)), score({ ...HAND, tiles: text }, hkos).reason];
  for (const { message } of refusals) expect(message).toMatch(new RegExp(`(?=.*"${dialect}").*parse(Hand|Tiles)`));
});

test("a text in the wrong dialect is told the right one, or to name none", () => {
  expect(thrownBy(() => parseHand("W1 B2", { dialect: "mjai" })).message).toContain('"botzone"');
  expect(thrownBy(() => parseHand("123m", { dialect: "botzone" })).message).toContain("needs no dialect");
});

test.each([
  ["0m", { dialect: "guobiao" }, { why: "not-in-dialect", tile: "0m" }],
  ["1f", { dialect: "guobiao" }, { why: "not-in-dialect", tile: "1f" }],
  ["J", { dialect: "botzone" }, { why: "not-in-dialect", tile: "J" }],
  ["F", { dialect: "mjai" }, { why: "not-in-dialect", tile: "F" }],
  ["[1111m]", { dialect: "guobiao", seat: "east" }, { why: "missing" }],
  ["[123m@west]", { dialect: "guobiao", seat: "east" }, { why: "chow-from-left" }],
  ["[111m@east]", { dialect: "suit-first", seat: "east" }, { why: "own-seat" }],
  ["1m", { dialect: "ids-136" }, { code: "bad-input", field: "dialect" }],
  ["1m", { dialect: "mjai", style: "unicode" }, { code: "bad-input", field: "style" }],
])("%s is not written with %j", (tiles, options, refusal) => {
  const error = thrownBy(() => formatHand({ tiles }, options));
  expect(error).toMatchObject(refusal);
  expect(explain(error, { locale: "zh-Hans" })).not.toBe(error.message);
});

test.each(DIALECTS)("any two tiles that %s writes read back", (dialect) => {
  const lacks = { mjai: /F/, guobiao: /^0|[faFJH]/, botzone: /^0|[aFJH]/ }[dialect];
  const tiles = TILE_IDS.filter((tile) => !lacks?.test(tile));
  for (const pair of tiles.flatMap((first) => tiles.map((second) => [first, second])))
    expect(parseTiles(formatTiles(pair, { dialect }), { dialect })).toEqual(pair);
});

/** Hands of these tiles, in the form that parseHand gives. Under `guobiao` only those that it can write. */
function handsOf(ids, seat, players, dialect) {
  const has = (tile) => ids.includes(tile);
  const seats = WINDS.slice(0, players);
  const left = seats[(seats.indexOf(seat) + players - 1) % players];
  const isStrict = dialect === "guobiao";
  const suited = ids.filter((tile) => /^[1-9][mpsz]/.test(tile));
  const meld = fc
    .record({
      tile: fc.constantFrom(...suited),
      kind: fc.constantFrom("chow", "pung", "kong", "added", "concealed", "quint"),
      from: fc.constantFrom(undefined, ...seats.filter((other) => other !== seat)),
      red: fc.boolean(),
      joker: fc.nat(3),
    })
    .map(({ tile, kind, from, red, joker }) => {
      const isChow = kind === "chow" && /[1-7][mps]/.test(tile);
      const size = { chow: 3, pung: 3, quint: 5 }[kind] ?? 4;
      const tiles = Array.from({ length: size }, (_, at) => (isChow ? `${Number(tile[0]) + at}${tile[1]}` : tile));
      const five = tiles.findIndex((each) => /5[mps]/.test(each));
      if (red && five >= 0 && has("0m")) tiles[five] = `0${tile[1]}`;
      if (joker === 0 && has("J")) tiles[size - 1] = "J";
      if (kind === "concealed") return { tiles, kong: kind };
      const feeder = isStrict && isChow ? from && left : isStrict && size === 4 ? (from ?? left) : from;
      return { tiles, ...(feeder && { from: feeder }), ...(kind === "added" && { kong: kind }) };
    });
  return fc.record({
    tiles: fc.array(fc.constantFrom(...ids.filter((tile) => !/[faH]/.test(tile))), { maxLength: 14 }),
    melds: fc.array(meld, { maxLength: 4 }),
    bonus: fc.array(fc.constantFrom(...ids, ...ids.filter((tile) => /f/.test(tile))), { maxLength: 3 }),
  });
}

test.each([...STYLES.map((style) => ({ style })), ...DIALECTS.map((dialect) => ({ dialect }))])(
  "whatever is written with %j reads back the same",
  ({ style, dialect }) => {
    const lacks = { mjai: /F/, guobiao: /^0|[faFJH]/, botzone: /^0|[aFJH]/ }[dialect];
    const ids = TILE_IDS.filter((tile) => !lacks?.test(tile));
    for (const players of [3, 4]) {
      for (const seat of WINDS.slice(0, players)) {
        const options = { dialect, seat, players };
        const readsBack = (hand) => {
          expect(parseHand(formatHand(hand, { ...options, style }), options)).toEqual(hand);
        };
        fc.assert(fc.property(handsOf(ids, seat, players, dialect), readsBack), { ...SEEDED, numRuns: 80 });
      }
    }
  },
);

/** Plays draws, discards and every call that majiang-core offers, and lists the hand's text at each step. */
function playedByMajiang(wall, picks) {
  const shoupai = new Majiang.Shoupai(wall.splice(0, 13));
  const texts = [];
  for (const pick of picks) {
    const tile = wall.pop();
    const calls = [..."-=+"].flatMap((mark) =>
      ["chi", "peng", "gang"].flatMap((call) => shoupai[`get_${call}_mianzi`](tile + mark, false) ?? []),
    );
    const call = shoupai._fulou.length < 4 && calls[pick % (calls.length + 1)];
    if (call) shoupai.fulou(call);
    if (!shoupai._zimo) shoupai.zimo(call ? wall.pop() : tile);
    const [kong] = shoupai.get_gang_mianzi() ?? [];
    if (kong) shoupai.gang(kong).zimo(wall.pop());
    texts.push(shoupai.toString());
    const discards = shoupai.get_dapai(false);
    texts.push(shoupai.dapai(discards[pick % discards.length]).toString());
  }
  return texts;
}

test("majiang-core's own hands are read, and it reads them back as they were", () => {
  const wall = [..."123456789"].flatMap((n) => [`m${n === "5" ? 0 : n}`, ...Array(3).fill(`m${n}`)]);
  wall.push(...["z1", "z5", "z7", "p1", "p2", "p3"].flatMap((tile) => Array(4).fill(tile)));
  const options = { dialect: "suit-first", seat: "west" };
  const kinds = new Set();
  // Which tile of a meld was claimed or added is not kept.
  const plain = (meld) => [...meld].sort().join("") + /[-=+]\d$/.test(meld.replace(/^(.\d\d?)-/, "$1"));
  const property = fc.property(
    fc.shuffledSubarray(wall, { minLength: wall.length }),
    fc.array(fc.nat(99), { minLength: 18, maxLength: 18 }),
    (tiles, picks) => {
      for (const text of playedByMajiang([...tiles], picks)) {
        const hand = parseHand(text, options);
        for (const { tiles, kong } of hand.melds) kinds.add(kong ?? tiles.length);
        const written = formatHand(hand, options);
        const [theirs, ours] = [text, written].map((each) => Majiang.Shoupai.fromString(each));
        expect(ours._bingpai).toEqual(theirs._bingpai);
        expect(ours._fulou.map(plain)).toEqual(theirs._fulou.map(plain));
        expect(ours._fulou).toEqual(written.split(",").slice(1));
        if (!text.endsWith(",")) expect(ours._zimo).toBe(theirs._zimo);
      }
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 60 });
  expect(kinds).toEqual(new Set([3, 4, "added", "concealed"]));
});
