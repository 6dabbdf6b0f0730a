// Rare situations that decide who pays, or how much.

import { describe, expect, test } from "vitest";
import { hkos, singapore, taiwaneseClassic } from "../../rulesets/index.js";
import { defineCard, withHouseRules } from "../../src/config/index.js";
import { describeRuleset, instantPayments, score } from "../../src/index.js";
import { hand, net, pointsOf, thrownBy } from "../support/helpers.js";

describe("what a concealed kong shows", () => {
  const fed = [
    hand("234p 88s (6666z) [555z] [777z@north]", "8s"),
    hand("55p (1111z) [222z] [333z] [444z@north]", "5p"),
    hand("55m (1111m) [234m] [678m] [999m@north]", "5m"),
  ];
  test.each([hkos, singapore])("under $id, nothing, unless the variant says so", (ruleset) => {
    const shown = withHouseRules(ruleset, { variants: ["concealed-kongs-are-shown"] });
    expect(fed.map((each) => score(each, ruleset).liable)).toEqual([undefined, undefined, undefined]);
    expect(fed.map((each) => score(each, shown).liable)).toEqual(["north", "north", "north"]);
  });
});

describe("the kong whose replacement won", () => {
  const replaced = (more) =>
    score(
      hand("234567m 11z [555z+5z] [9999m@east]", "1z", {
        from: "wall",
        round: "east",
        events: ["kong-replacement"],
        ...more,
      }),
      hkos,
    );

  test("is the last meld unless lastKong names another", () => {
    expect(replaced({})).toMatchObject({ liable: "east", assumed: ["lastKong"] });
    expect(replaced({ lastKong: "9m" })).toMatchObject({ liable: "east", assumed: [] });
    expect(replaced({ lastKong: "5z" })).toMatchObject({ net: net(-64, 192, -64, -64), assumed: [] });
  });

  test("is not assumed where it changes nothing", () => {
    expect(replaced({ liable: "north" }).assumed).toEqual([]);
    expect(replaced({ events: [] }).assumed).toEqual([]);
  });

  test("must be a kong of the hand", () => {
    expect(replaced({ lastKong: "1z" }).reason).toMatchObject({ code: "impossible-context", field: "lastKong" });
  });

  test("may have been replaced by a flower first", () => {
    expect(replaced({ bonus: "1f", events: ["kong-replacement", "flower-replacement"] }).valid).toBe(true);
  });
});

describe("the jokerless double", () => {
  const pairs = hand("1133m 5577p 99s 1122z", "9s");
  const withSet = hand("1133m 5577p 99s 1112z", "9s");
  const [PAIRS, WITH_SET] = ["11a 33a 55b 77b 99c EE SS C50", "11a 33a 55b 77b 99c EEE S C50"];
  const doubled = (card) => [pairs, withSet].map((each) => score(each, card).jokerless);

  test.each(["Singles and Pairs", "SINGLES & PAIRS", "singles&pairs"])("leaves out the section %s", (name) => {
    expect(doubled(defineCard(`[Odd]\n${PAIRS}\n[${name}]\n${WITH_SET}`))).toEqual([true, false]);
  });

  test("leaves out a hand with no set, on a card with no such section", () => {
    expect(doubled(defineCard(`${PAIRS}\n${WITH_SET}`))).toEqual([false, true]);
  });

  test("follows a line's own word", () => {
    const patterns = { "#1": { jokerless: true }, "#2": { jokerless: false } };
    expect(doubled(withHouseRules(defineCard(`${PAIRS}\n${WITH_SET}`), { patterns }))).toEqual([true, false]);
  });
});

test("any keeps the groups of every part, in either order", () => {
  const parts = [{ groups: { kind: "pair" } }, { groups: { kind: "pung", of: "dragon" } }];
  for (const any of [parts, parts.toReversed()]) {
    const ours = withHouseRules(hkos, {
      add: [{ id: "ours", value: 3, when: { any }, replacesWithin: ["dragon-pung"] }],
    });
    expect(pointsOf(hand("234m 567p 123s 99s [555z]", "9s", { bonus: "1f" }), ours)).toEqual({ ours: 3 });
  }
});

test("only a shape that may be robbed wins on a robbed flower", () => {
  const ours = withHouseRules(taiwaneseClassic, {
    shapes: { drawn: { kind: "bonus" } },
    add: [{ id: "seven", value: 4, shape: "drawn", when: { tiles: "flower", is: 7 } }],
  });
  const seventh = hand("13579m 2468p 147s 1234z", "7f", { bonus: "123456f" });
  expect(pointsOf({ ...seventh, from: "wall" }, ours)).toEqual({ seven: 4 });
  expect(score(seventh, ours).reason.code).toBe("not-a-winning-hand");
});

test("an instant payment sees the round, the dealer and the streak", () => {
  const each = {
    all: [{ groups: { kind: "kong", of: "round-wind" } }, "dealer-wins", { fact: "dealer-streak", is: 2 }],
  };
  const ours = withHouseRules(taiwaneseClassic, { payments: { instant: { kong: { amount: 10, each } } } });
  const holding = { seat: "west", round: "south", dealer: "west", dealerStreak: 2, tiles: "[2222z]" };
  expect(instantPayments(holding, ours).net.west).toBe(30);
  expect(instantPayments({ ...holding, round: "east" }, ours).net.west).toBe(0);
  expect(instantPayments(holding, ours, { before: { seat: "west", tiles: "[2222z]" } }).net.west).toBe(0);
});

test("the two limits on Ping Hu's claimed chows contradict each other", () => {
  const variants = ["no-exposed-ping-hu", "concealed-ping-hu"];
  expect(thrownBy(() => withHouseRules(singapore, { variants })).message).toContain("contradict");
});

test("a description says which replacements are partial", () => {
  const flowerSet = describeRuleset(hkos).patterns.find(({ id }) => id === "flower-set");
  expect(flowerSet).toMatchObject({ replaces: ["seat-flower"], replacesWithin: ["seat-flower"] });
});
