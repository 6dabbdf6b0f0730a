// A typed total is paid only if some win could be worth it, and then as score would pay that win.

import { describe, expect, test } from "vitest";
import { chineseOfficial, hkos, riichi } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { settle, settleWinners } from "../../src/index.js";
import { net, thrownBy } from "../support/helpers.js";

const TABLE = { seat: "south", from: "west", round: "east" };
const pay = (ruleset, win) => settle({ ...TABLE, ...win }, ruleset).net;
const faultOf = (ruleset, win) => thrownBy(() => pay(ruleset, win));
const playing = (...variants) => withHouseRules(riichi, { variants });

describe("settle", () => {
  test("refuses a total below the minimum, unless it is agreed", () => {
    expect(faultOf(chineseOfficial, { total: 7 })).toMatchObject({ code: "below-minimum", have: 7, need: 8 });
    expect(pay(chineseOfficial, { total: 7, agreed: true })).toEqual(net(-8, 31, -15, -8));
  });

  test.each([0, 19, 500])("refuses %i fu, which no hand has", (fu) => {
    expect(faultOf(riichi, { total: 2, fu })).toMatchObject({ code: "impossible-context", why: "no-such-fu" });
  });

  test("refuses the fu of seven pairs for a total that seven pairs cannot have", () => {
    expect(faultOf(riichi, { total: 1, fu: 25 })).toMatchObject({ why: "no-such-fu" });
    expect(pay(riichi, { total: 2, fu: 25 }).south).toBe(1600);
  });

  test.each([
    [[], 15, 32000],
    [[], 26, 64000],
    [[], 27, 32000],
    [["m-league"], 13, 32000],
    [["m-league"], 17, 24000],
    [["m-league"], 39, 96000],
    [["ema-2016"], 39, 32000],
  ])("under %j a total of %i passes the cap only as yakuman make it, and pays %i", (variants, total, paid) => {
    expect(pay(playing(...variants), { total }).south).toBe(paid);
  });

  test("asks for the liable player's part only where there could be several", () => {
    const partial = playing("partial-liability");
    const liable = { from: "wall", liable: "north" };
    expect(pay(partial, { ...liable, total: 13 })).toEqual(net(0, 32000, 0, -32000));
    expect(faultOf(partial, { ...liable, total: 26 })).toMatchObject({ field: "liableTotal", why: "missing" });
    expect(pay(partial, { ...liable, total: 26, liableTotal: 13 })).toEqual(net(-16000, 64000, -8000, -40000));
    expect(faultOf(partial, { ...liable, total: 26, liableTotal: 5 })).toMatchObject({ why: "no-such-part" });
  });
});

describe("settleWinners", () => {
  const both = (more, moreForNorth = more) => [
    { ...TABLE, total: 5, ...more },
    { ...TABLE, seat: "north", total: 5, ...moreForNorth },
  ];

  test("gives the counters and deposits to the first after the discarder, whoever names them", () => {
    const expected = { ...net(0, 8000, -16600, 9600), table: -1000 };
    expect(settleWinners(both({ counters: 2, deposits: 1 }), riichi).net).toEqual(expected);
    expect(settleWinners(both({ counters: 2, deposits: 1 }, {}), riichi).net).toEqual(expected);
  });

  test("with countersToEveryWinner, pays each the counters and gives each their own deposit", () => {
    const toEach = withHouseRules(riichi, { payments: { countersToEveryWinner: true } });
    const wins = both({ counters: 1, deposits: 3, ready: true }, {});
    expect(settleWinners(wins, toEach).net).toEqual({ ...net(0, 9300, -16600, 10300), table: -3000 });
  });

  test("refuses winners who differ on the streak", () => {
    const several = withHouseRules(hkos, { variants: ["multiple-winners"] });
    const wins = both({ dealerStreak: 1 }, { dealerStreak: 2 });
    expect(thrownBy(() => settleWinners(wins, several))).toMatchObject({ why: "different-streaks" });
  });
});
