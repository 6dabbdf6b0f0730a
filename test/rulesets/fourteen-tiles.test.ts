import { describe, expect, test } from "vitest";
import { hkos, hongKongCasual, singapore } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { score } from "../../src/index.js";
import { HAND, hand, pointsOf } from "../support/helpers.js";

const SELF = { from: "wall" };
const variant = (ruleset, ...variants) => withHouseRules(ruleset, { variants });
const valuesOf = ({ patterns }) =>
  patterns.map(({ id, value, off, alone }) => `${id} ${value}${alone ? " alone" : ""}${off ? " off" : ""}`).join(", ");

describe("hkos", () => {
  test("has the table's values", () =>
    expect(valuesOf(hkos)).toBe(
      "thirteen-orphans 13, big-four-winds 13, big-three-dragons 13, small-four-winds 13, four-kongs 13, heavenly 13, " +
        "earthly 13, all-honours 10, all-terminals 10, nine-gates 10, four-concealed-pungs 10, full-flush 7, " +
        "small-three-dragons 5, seven-pairs 4, all-pungs 3, half-flush 3, all-chows 1, dragon-pung 1, seat-wind 1, " +
        "round-wind 1, mixed-terminals 1 off, concealed 1, self-draw 1, last-tile 1, replacement-win 1, robbing-kong 1, " +
        "double-kong 8 off, no-flowers 1, seat-flower 1, flower-set 2, seven-flowers 3 off, eight-flowers 8 off",
    ));

  test.each([
    [
      "the best reading is not the first",
      hand("66667777888899m", "9m", { bonus: "1f" }),
      { "full-flush": 7, "all-chows": 1, concealed: 1 },
    ],
    [
      "seven pairs beat two double chows",
      hand("11223344556677m", "7m", { bonus: "1f" }),
      { "full-flush": 7, "seven-pairs": 4 },
    ],
    ["a meld spoils nine gates", hand("23455678999m [111m]", "5m"), { "full-flush": 7, "no-flowers": 1 }],
    [
      "one pung is both winds",
      hand("123m 456p 789s 55m [111z]", "5m", { seat: "east", bonus: "2f" }),
      { "seat-wind": 1, "round-wind": 1 },
    ],
    [
      "a flower set takes only its own seat flower",
      { ...HAND, bonus: "12346f" },
      { "half-flush": 3, "dragon-pung": 1, "seat-flower": 1, "flower-set": 2 },
    ],
    [
      "a discard opens the fourth pung",
      hand("222m 444p 666888s 33z", "2m", { bonus: "1f" }),
      { "all-pungs": 3, concealed: 1 },
    ],
  ])("%s", (_, aHand, points) => expect(pointsOf(aHand, hkos)).toEqual(points));

  test("caps the total and says what was replaced", () => {
    const result = score(hand("111222333z 55m [444z]", "5m"), hkos);
    expect(result).toMatchObject({ total: 13, uncapped: 17 });
    expect(result.replaced.map(({ id, by }) => [id, by])).toEqual(
      ["all-pungs", "seat-wind", "round-wind"].map((id) => [id, "big-four-winds"]),
    );
  });

  const chicken = hand("123555p 789s 222m 44z", "4z", { ...SELF, events: ["last-tile"], bonus: "26f" });

  test("circumstances count toward the minimum only beside another row, and flowers never", () => {
    expect(score(chicken, hkos)).toMatchObject({
      reason: { code: "below-minimum", have: 0, need: 3 },
      score: { total: 5 },
    });
    const chows = hand("12345699p 234s 789m", "1p", { bonus: "26f" });
    expect(score(chows, hkos).reason).toMatchObject({ have: 2, message: expect.stringContaining("Seat Flower") });
    expect(score({ ...chows, ...SELF }, hkos).total).toBe(5);
  });

  test("variants change what scores", () => {
    expect(score(chicken, variant(hkos, "everything-counts")).total).toBe(5);
    expect(score(HAND, variant(hkos, "without-flowers")).reason.code).toBe("tile-not-in-set");
    expect(score({ ...HAND, bonus: "" }, variant(hkos, "without-flowers")).total).toBe(4);
    const valuedPair = hand("123456789m 234m 77z", "7z");
    expect(pointsOf(valuedPair, hkos)).not.toHaveProperty("all-chows");
    expect(pointsOf(valuedPair, variant(hkos, "any-pair-all-chows"))).toHaveProperty("all-chows", 1);
    const fourAlike = hand("1111m 3399p 55s 1166z", "9p");
    expect(score(fourAlike, hkos).reason.message).toContain("four alike are not two pairs");
    expect(pointsOf(fourAlike, variant(hkos, "four-alike-pairs"))).toHaveProperty("seven-pairs", 4);
  });
});

describe("hong-kong-casual", () => {
  test("a limit hand stands alone, the first listed on a tie", () => {
    expect(pointsOf(hand("111222333z 55z [444z]", "5z", SELF), hongKongCasual)).toEqual({ "big-four-winds": 13 });
  });

  test("a chicken hand wins, and the special shapes are not played", () => {
    expect(score(hand("123555p 789s 44z [222m]", "4z", { bonus: "1f" }), hongKongCasual)).toMatchObject({
      total: 0,
      net: { west: -24 },
    });
    expect(score(hand("2299p 55s 3377m 1166z", "9p"), hongKongCasual).reason.message).toContain(
      "Seven Pairs is not played",
    );
    expect(score(hand("119p 19s 19m 1234567z", "1p"), hongKongCasual).reason.message).toContain(
      "Thirteen Orphans is not played",
    );
  });
});

describe("singapore", () => {
  test("has the table's values", () =>
    expect(valuesOf(singapore).replaceAll(" limit alone", " L")).toBe(
      "thirteen-orphans L, big-four-winds L, big-three-dragons L, four-kongs L, all-honours L, all-terminals L, " +
        "nine-gates L, four-concealed-pungs L, heavenly L, earthly L, humanly L off, all-flowers L, all-chows 4, " +
        "chou-ping-hu 1 off, full-flush 4, pure-green 4 off, small-three-dragons 3, small-four-winds 2, all-pungs 2, " +
        "half-flush 2, mixed-terminals 2, seven-pairs 2 off, dragon-pung 1, seat-wind 1, round-wind 1, seat-flower 1, " +
        "flower-set 1, animal 1, all-animals 1, replacement-win 1, robbing-kong 1, last-tile 1, concealed-self-draw 1 off, " +
        "eight-flowers L off",
    ));

  const chows = (winningTile, more) => hand("123456m 123p 45699s", winningTile, more);
  const exposed = hand("99s [123m] [456m] [123p] [456s]", "9s", SELF);

  test.each([
    ["two waits", chows("4s"), [], { "all-chows": 4 }],
    ["one wait on a discard", chows("5s"), [], {}],
    ["one wait, self-drawn", chows("5s", SELF), [], { "all-chows": 4 }],
    ["a flower", chows("4s", { bonus: "1f" }), [], {}],
    ["a valued pair", hand("123456m 123p 456s 22z", "4s"), [], {}],
    ["one wait, where every chow hand pays", chows("5s"), ["every-chow-hand-pays"], { "chou-ping-hu": 1 }],
    ["two waits, where every chow hand pays", chows("4s"), ["every-chow-hand-pays"], { "all-chows": 4 }],
    ["four claimed chows", exposed, [], { "all-chows": 4 }],
    ["four claimed chows, where one must not be", exposed, ["no-exposed-ping-hu", "every-chow-hand-pays"], {}],
  ])("Ping Hu with %s", (_, aHand, variants, points) =>
    expect(pointsOf(aHand, variant(singapore, ...variants))).toEqual(points),
  );

  test("animals and flowers add up, and can be kept from the minimum or left out", () => {
    const bonus = chows("5s", { bonus: "1234f 1234a" });
    expect(pointsOf(bonus, singapore)).toEqual({ "seat-flower": 1, "flower-set": 1, animal: 4, "all-animals": 1 });
    expect(score(bonus, variant(singapore, "bonus-tiles-do-not-qualify")).reason).toMatchObject({ have: 0, need: 1 });
    expect(score(bonus, variant(singapore, "without-animals")).reason).toMatchObject({
      code: "tile-not-in-set",
      tile: "1a",
    });
  });
});
