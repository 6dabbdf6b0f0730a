import { describe, expect, test } from "vitest";
import { american, hkos, malaysian, singapore } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import {
  compare,
  describeRuleset,
  formatTiles,
  fromIndex,
  parseTiles,
  readings,
  score,
  toIndex,
  waits,
} from "../../src/index.js";
import { hand, pointsOf, thrownBy } from "../support/helpers.js";

const fei = withHouseRules(singapore, { variants: ["fei"], minimum: 0 });
const meldsRead = (meld) =>
  readings(hand(`111m 999m 111s 22z ${meld}`, "2z"), fei).map(({ reading }) => reading.groups.at(-1));

describe("a meld with jokers", () => {
  test("shows where they lie and what they stand for", () => {
    expect(meldsRead("[46pJ]")).toMatchObject([
      { tiles: ["4p", "J", "6p"], readAs: ["4p", "5p", "6p"], standsFor: "5p" },
    ]);
  });

  test.each([
    ["[5pJJ]", ["555p"]],
    ["[45pJ]", ["345p", "456p"]],
    ["[12pJ]", ["123p"]],
    ["[89pJ]", ["789p"]],
    ["(5pJJJ)", ["5555p"]],
    ["[555p+J]", ["5555p"]],
  ])("%s is %j", (meld, expected) => {
    expect(
      meldsRead(meld)
        .map(({ readAs }) => formatTiles(readAs))
        .sort(),
    ).toEqual(expected);
  });
});

test.each([
  ["bad-meld", hand("111m 999m 111s 22z [JJJ]", "2z")],
  ["bad-meld", hand("111m 999m 111s 22z (JJJJ)", "2z")],
  ["bad-meld", hand("111m 999m 111s 22z [47pJ]", "2z")],
  ["bad-meld", hand("111m 999m 111s 22z [56zJ]", "2z")],
  ["bad-meld", hand("111m 999m 111s 22z [456pJ]", "2z")],
  ["too-many-copies", hand("1mJJ 9mJJ 111s 22z [55pJ]", "2z")],
  ["tile-not-in-set", hand("111m 999m 111s 22z [555p]", "2z", { bonus: "J" })],
  ["impossible-context", hand("111m 999m 111s 2zJ [555p]", "J")],
  ["impossible-context", hand("111m 999m 111s 2zJ [555p]", "J", { events: ["robbing-kong"] })],
  ["not-a-winning-hand", hand("111m 999m 111s 2zJ [222z]", "2z")],
  ["not-a-winning-hand", hand("111m 999m 22s [2zJJ] [22zJ]", "2s")],
])("%s: %j", (code, refused) => expect(score(refused, fei).reason.code).toBe(code));

test("a joker may be a fifth copy of a suit tile, and a concealed group may be all jokers", () => {
  expect(pointsOf(hand("111m 999m 111s 5pJ [555p]", "5p"), fei)).toEqual({ "all-pungs": 2 });
  expect(pointsOf(hand("123m 456p 789s 22p JJJ", "2p", { bonus: "1f", seat: "east" }), fei)).toEqual({
    "seat-wind": 1,
    "round-wind": 1,
    "seat-flower": 1,
  });
});

test("a robbed tile need not be the only copy, since the pung may have held jokers", () => {
  const robbed = hand("111m 999m 123s 55p [567s]", "5p", { events: ["robbing-kong"] });
  expect(pointsOf(robbed, fei)).toEqual({ "robbing-kong": 1 });
  expect(score(robbed, singapore).reason.code).toBe("impossible-context");
});

test.each([
  ["123456789p 333z 4z", "", ["4z", "J"]],
  ["123456789p 333z 4z", "JJJJ", ["4z"]],
  ["[555p] [123p] [789p] 333z 5p", "", ["J"]],
  ["[55pJ] [123p] [789p] 333z 5p", "", ["5p", "J"]],
  ["[44zJ] [123p] [789p] 333z 4z", "", []],
  ["19p 1234567z JJJJ", "", ["1p", "9p", "1z", "2z", "3z", "4z", "5z", "6z", "7z"]],
])("%s with %j set aside waits for %j", (tiles, bonus, expected) => {
  expect(waits({ tiles, bonus, seat: "south" }, malaysian).map(({ tile }) => tile)).toEqual(expected);
});

describe("an incomplete hand", () => {
  test("has a fed set where the winning discard completes a pung", () => {
    const instant = withHouseRules(fei, { variants: ["instant-limit-hands"] });
    expect(score(hand("[555z@east] [666z@east] 77zJ 147m 29p", "7z"), instant)).toMatchObject({
      reading: { shape: "incomplete" },
      liable: "west",
    });
  });

  test("may keep a pung concealed with a joker, and leave the discard as a single", () => {
    const when = { groups: { kind: "pung", concealed: true }, is: 3 };
    const early = withHouseRules(fei, {
      shapes: { early: { kind: "any" } },
      add: [{ id: "early", value: 2, shape: "early", when }],
    });
    expect(pointsOf(hand("111m 999m 555zJ 147s 9p", "5z"), early)).toEqual({ early: 2 });
  });
});

describe("the face", () => {
  test.each(["H", "h", "face", "Clown", "人頭", "人头", "小丑"])("is read from %s", (text) => {
    expect(parseTiles(text)).toEqual(["H"]);
  });

  test.each([
    ["short", "H"],
    ["unicode", "H"],
    ["english", "face"],
    ["chinese", "人頭"],
  ])("is written in the %s style as %s, and read back among other tiles", (style, text) => {
    expect(formatTiles(["H"], style)).toBe(text);
    const tiles = ["1p", "2f", "1a", "J", "H", "H"];
    expect(parseTiles(formatTiles(tiles, style))).toEqual(tiles);
  });

  test("has the index 48, and follows no digit", () => {
    expect([toIndex("H"), fromIndex(48)]).toEqual([48, "H"]);
    expect(thrownBy(() => parseTiles("1H")).code).toBe("bad-notation");
  });

  test("is only in a set that names it, and may be written among the tiles", () => {
    expect(score(hand("123456789p 333z 44z", "4z", { bonus: "H" }), singapore).reason.code).toBe("tile-not-in-set");
    expect(pointsOf(hand("123456789p 333z 44z HH", "4z"), malaysian)).toEqual({ "half-flush": 1, face: 2 });
  });
});

test.each(["fei", "fly", "飛", "飞"])("the joker is read from %s", (text) => expect(parseTiles(text)).toEqual(["J"]));

test.each([
  [hand("123456789p 777z 44z", "4z", { from: "north" }), ["not-applicable", "wins", "wins"], [[], [], []]],
  [hand("123456789p [777z@north] 44z", "4z"), ["not-applicable", "wins", "wins"], [[], [], []]],
  [hand("123456789m 777z 44z", "4z"), ["not-applicable", "wins", "wins"], [[], [], []]],
  [hand("123456789p 77zJ 44z", "4z"), ["wins", "wins", "not-applicable"], [[], [], []]],
  [
    hand("123456789p 777z 44z", "4z", { bonus: "1aHHJ" }),
    ["wins", "wins", "wins"],
    [[], ["H", "H", "J"], ["1a", "H", "H", "J"]],
  ],
  [hand("123456789p 777z 45z", "4z", { bonus: "H" }), ["refused", "refused", "refused"], [[], ["H"], ["H"]]],
])("compare takes %j", (compared, statuses, ignored) => {
  const comparisons = compare(compared, [malaysian, fei, hkos]);
  expect(comparisons.map(({ status }) => status)).toEqual(statuses);
  expect(comparisons.map((each) => each.ignored)).toEqual(ignored);
});

test("compare finds an empty seat not applicable under a card too", () => {
  const example = { ...describeRuleset(american).patterns[0].example, seat: "north", from: "wall" };
  const three = withHouseRules(american, { variants: ["three-players"] });
  expect(compare(example, [american, three]).map(({ status }) => status)).toEqual(["wins", "not-applicable"]);
});
