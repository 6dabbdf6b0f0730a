import { describe, expect, test } from "vitest";
import { american, hkos, hongKongCasual, singapore, taiwaneseClassic, taiwaneseClub } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { falseWin, instantPayments, nextHand, resolveWinners, score, settle } from "../../src/index.js";
import { hand, net, thrownBy } from "../support/helpers.js";

const variant = (ruleset, ...variants) => withHouseRules(ruleset, { variants });

describe("settle", () => {
  const sharesAt = (total, ruleset) => {
    const noMinimum = withHouseRules(ruleset, { minimum: 0 });
    const { west, east } = settle({ total, seat: "south", from: "west" }, noMinimum).net;
    return [west, east, settle({ total, seat: "south", from: "wall" }, noMinimum).net.west].map(Math.abs);
  };

  test.each([
    [hkos, [], [1, 2, 4, 8, 16, 16, 16, 32, 32, 32, 64, 64, 64, 64, 64]],
    [hkos, ["half-spicy"], [1, 2, 4, 8, 16, 24, 32, 48, 64, 96, 128, 192, 256, 384, 384]],
    [hkos, ["full-spicy"], [1, 2, 4, 8, 16, 32]],
    [hongKongCasual, ["shared-payment"], [8, 16, 32]],
    [hongKongCasual, ["shared-payment", "banded"], [1, 2, 4, 8, 16, 16]],
    [singapore, [], [1, 1, 2, 4, 8, 16, 16]],
    [singapore, ["three-six"], [1, 1, 2, 3, 5, 10, 10]],
  ])("rates from 0 (%#)", (ruleset, variants, rates) => {
    const table = variant(ruleset, ...variants);
    expect(rates.map((_, total) => sharesAt(total, table)[1])).toEqual(rates);
  });

  test.each([
    [hkos, [], [16, 8, 16]],
    [hkos, ["discarder-pays-all"], [32, 0, 16]],
    [hongKongCasual, [], [192, 0, 64]],
    [singapore, ["shooter"], [16, 0, 8]],
    [singapore, ["three-six"], [5, 3, 5]],
    [singapore, ["shooter", "three-six", "self-draw-bonus"], [11, 0, 7]],
    [taiwaneseClub, [], [3, 0, 3]],
    [taiwaneseClassic, [], [160, 0, 160]],
    [american, [], [6, 3, 6]],
  ])("the discarder, the others and a self-draw at a total of 3 (%#)", (ruleset, variants, shares) => {
    expect(sharesAt(3, variant(ruleset, ...variants))).toEqual(shares);
  });

  test("a total of nothing has no payment", () => {
    expect(settle({ total: 0, seat: "south", from: "west", agreed: true }, taiwaneseClub)).toStrictEqual({
      payments: [],
      net: net(0, 0, 0, 0),
    });
  });

  test.each([
    [{ total: -1 }, "bad-input"],
    [{ total: 2.5 }, "bad-input"],
    [{ total: 80 }, "bad-input"],
    [{ totl: 1 }, "bad-input"],
    [{ from: "south" }, "impossible-context"],
    [{ dealer: "north" }, "impossible-context"],
  ])("%j is %s", (changes, code) => {
    expect(
      thrownBy(() =>
        settle({ total: 3, seat: "south", from: "west", ...changes }, withHouseRules(singapore, { cap: null })),
      ).code,
    ).toBe(code);
  });
});

describe("liability", () => {
  const SELF = { from: "wall" };
  const dragons = "123m 99p [555z] [666z@north] [777z@east]";
  const suit = "[123m] [456m] [9999m] [222m@east]";
  const kong = { ...SELF, events: ["kong-replacement"] };

  test.each([
    ["the third dragon", hkos, hand(dragons, "9p", SELF), "east"],
    ["the third dragon, on another's discard", hkos, hand(dragons, "9p"), "east"],
    ["the second dragon", hkos, hand("123m 99p 555z [666z] [777z@east]", "9p"), undefined],
    ["the winning discard as the third dragon", hkos, hand("123m 99p 777z [555z] [666z]", "7z"), "west"],
    ["the fourth wind", hkos, hand("99p [111z] [222z] [333z] [444z@north]", "9p"), "north"],
    ["a fourth set of a full flush", hkos, hand(`88m ${suit}`, "8m"), "east"],
    ["a fourth set of a half flush", hkos, hand(`11z ${suit}`, "1z"), undefined],
    ["the same in Singapore", singapore, hand(`11z ${suit}`, "1z"), "east"],
    ["the latest of two feeders", hkos, hand("99m [555z] [666z] [777z@east] [1111m@north]", "9m", kong), "north"],
    ["an added kong", hkos, hand("123456789m 33z [777z+7z@north]", "3z", kong), undefined],
    ["a kong that is not the last meld", hkos, hand("123456m 33z [7777z@north] [789m]", "3z", kong), undefined],
    ["a table with no rule", hongKongCasual, hand(dragons, "9p"), undefined],
    [
      "twelve tiles",
      variant(hongKongCasual, "twelve-tile-liability"),
      hand("11z [123m] [456p] [789s] [222m@north]", "1z"),
      "north",
    ],
    [
      "twelve tiles by the winning discard",
      variant(hongKongCasual, "twelve-tile-liability"),
      hand("11z 222m [123m] [456p] [789s]", "2m"),
      undefined,
    ],
    [
      "a discard, where only self-draws count",
      variant(hkos, "liability-on-self-draw-only"),
      hand(dragons, "9p"),
      undefined,
    ],
    ["no bao", variant(singapore, "no-bao", "liability-on-self-draw-only"), hand(dragons, "9p", SELF), undefined],
    ["an override", hkos, hand(dragons, "9p", { liable: "nobody" }), undefined],
  ])("%s", (_, ruleset, aHand, liable) => {
    const result = score(aHand, ruleset);
    expect([result.valid, result.liable]).toEqual([true, liable]);
  });

  test("assumed lists what was left out and could have moved money", () => {
    const unknown = hand("123m 99p [555z] [666z] [777z]", "9p");
    expect(score(unknown, hkos).assumed).toEqual(["feeder"]);
    expect(score({ ...unknown, round: "east", liable: "nobody" }, hkos).assumed).toEqual([]);
    expect(score(unknown, withHouseRules(hongKongCasual, { patterns: { "round-wind": false } })).assumed).toEqual([]);
  });
});

describe("instant payments", () => {
  const eachPays = (holding, ruleset, options) =>
    Math.abs(instantPayments({ seat: "south", ...holding }, ruleset, options).net.east);

  test.each([
    [{ tiles: "[1111m] [222p+2p] (3333s) [444s]" }, singapore, 4],
    [{ bonus: "2f 13a" }, singapore, 0],
    [{ bonus: "26f 12a" }, singapore, 2],
    [{ bonus: "1234a 5678f" }, singapore, 6],
    [{ bonus: "1234a" }, variant(singapore, "double-instant"), 8],
    [{ bonus: "26f 1234a", dealt: "26f 123a" }, variant(singapore, "dealt-pairs-double"), 7],
    [{ bonus: "12a", dealt: "12a" }, withHouseRules(singapore, { stake: 10 }), 10],
    [{ tiles: "[1111m] (3333s)", bonus: "12345678f" }, taiwaneseClub, 25],
    [{ tiles: "(3333s)" }, hkos, 0],
  ])("%j (%#)", (holding, ruleset, amount) => expect(eachPays(holding, ruleset)).toBe(amount));

  test.each([
    [{ bonus: "34a" }, { bonus: "12a" }],
    [{ tiles: "[2222m]" }, { tiles: "[1111m]" }],
    [{ bonus: "12a" }, { bonus: "12a", dealt: "12a" }],
    [{ bonus: "12a" }, { seat: "west" }],
  ])("%j cannot follow %j", (now, before) => {
    const call = () =>
      eachPays(now, variant(singapore, "dealt-pairs-double"), { before: { seat: "south", ...before } });
    expect(thrownBy(call).code).toBe("impossible-context");
  });
});

test.each([
  [hkos, net(128, -384, 128, 128)],
  [withHouseRules(hkos, { cap: 3, stake: 10 }), net(160, -480, 160, 160)],
  [singapore, net(16, -64, 32, 16)],
  [variant(singapore, "shooter"), net(0, -64, 64, 0)],
  [taiwaneseClub, net(25, -75, 25, 25)],
  [taiwaneseClassic, net(100, -300, 100, 100)],
  [american, net(0, 0, 0, 0)],
])("a false win (%#)", (ruleset, expected) =>
  expect(falseWin({ seat: "south", from: "west" }, ruleset).net).toEqual(expected),
);

test("the nearest claimant wins, or all do, in turn order", () => {
  const contest = { from: "west", claimants: ["south", "north"] };
  expect(resolveWinners(contest, hkos)).toEqual(["north"]);
  expect(resolveWinners(contest, taiwaneseClub)).toEqual(["north", "south"]);
  expect(resolveWinners(contest, variant(hkos, "multiple-winners"))).toEqual(["north", "south"]);
  expect(thrownBy(() => resolveWinners({ from: "west", claimants: ["west"] }, hkos)).code).toBe("impossible-context");
});

describe("nextHand", () => {
  test.each([
    [hkos, { winners: ["west", "east"] }, false],
    [hkos, { winners: ["west"] }, true],
    [hkos, { winners: [], kong: true }, false],
    [singapore, { winners: [] }, false],
    [singapore, { winners: [], kong: true }, true],
    [taiwaneseClassic, { winners: ["west"], dealer: "west" }, false],
    [american, { winners: ["east"] }, true],
    [american, { winners: [] }, true],
  ])("(%#) %j", (ruleset, outcome, dealerMoves) => {
    const next = dealerMoves ? { dealerNumber: 3, dealerStreak: 0 } : { dealerNumber: 2, dealerStreak: 2 };
    expect(nextHand({ round: "south", dealerNumber: 2, dealerStreak: 1 }, outcome, ruleset)).toEqual({
      round: "south",
      ...next,
      dealerMoves,
      finished: false,
    });
  });

  test.each([
    [undefined, 16],
    ["south", 8],
  ])("a game to the %s round, fed its own states, lasts %i deals", (lastRound, deals) => {
    let state = { round: "east", dealerNumber: 1, dealerStreak: 0, lastRound };
    let played = 0;
    for (; !state.finished; played++) state = nextHand(state, { winners: ["west"] }, hkos);
    expect(played).toBe(deals);
    expect(thrownBy(() => nextHand(state, { winners: [] }, hkos)).code).toBe("impossible-context");
  });
});
