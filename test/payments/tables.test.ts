// The keys for jokers, fewer players, incomplete hands and more ways to pay, wherever they are written.

import { describe, expect, test } from "vitest";
import { american, hkos, malaysian, singapore, taiwaneseClub } from "../../rulesets/index.js";
import { defineRuleset, withHouseRules } from "../../src/config/index.js";
import {
  drawnHand,
  falseWin,
  instantPayments,
  nextHand,
  resolveWinners,
  score,
  settle,
  waits,
} from "../../src/index.js";
import { hand, net, pointsOf, throughJson, thrownBy } from "../support/helpers.js";

/** The ruleset that somebody would write out who wanted the patch. */
function writtenOut(base, { add = [], patterns = {}, ...parts }) {
  const ruleset = throughJson({ ...base, variants: undefined });
  ruleset.patterns = [...ruleset.patterns.map((row) => ({ ...row, ...patterns[row.id] })), ...add];
  for (const [key, part] of Object.entries(parts)) ruleset[key] = { ...ruleset[key], ...part };
  return defineRuleset(ruleset);
}

const PLACES = {
  "a ruleset": writtenOut,
  "house rules": (base, patch) => withHouseRules(base, patch),
  "a variant": (base, patch) =>
    withHouseRules(defineRuleset({ ...base, variants: [{ id: "ours", patch }] }), { variants: ["ours"] }),
};

const DRAGON_PUNG = "123m 456p 789s [777z] 99s";
const THREE_DRAGONS = "[555z@north] [666z@north] [777z@east] 123m 99p";
const kongRule = { amount: 2, paidBy: "feeder", each: { groups: { kind: "kong" } } };

describe.each(Object.entries(PLACES))("in %s", (_, apply) => {
  test("players drops the shares of empty seats", () => {
    const [three, two] = [3, 2].map((players) => apply(singapore, { play: { players } }));
    expect(score(hand(DRAGON_PUNG, "9s"), three).net).toEqual(net(-1, 3, -2, 0));
    expect(score(hand(DRAGON_PUNG, "9s", { liable: "east" }), three).net).toEqual(net(-3, 3, 0, 0));
    expect(score(hand(DRAGON_PUNG, "9s", { from: "wall" }), two).net).toEqual(net(-2, 2, 0, 0));
    expect(falseWin({ seat: "south", from: "west" }, three).net).toEqual(net(16, -48, 32, 0));
    expect(instantPayments({ seat: "south", tiles: "(5555p)" }, three).net).toEqual(net(-2, 4, -2, 0));
    expect(nextHand({ round: "west", dealerNumber: 2, dealerStreak: 0 }, { winners: ["south"] }, two)).toMatchObject({
      round: "north",
      dealerNumber: 1,
      finished: false,
    });
  });

  test("jokers allows so many", () => {
    const ruleset = apply(singapore, { tiles: { jokers: 2 } });
    expect(pointsOf(hand("123m 456p 789s 7zJJ 99s", "9s"), ruleset)).toEqual({ "dragon-pung": 1 });
    expect(score(hand("12mJ 456p 789s 7zJJ 99s", "9s"), ruleset).reason.code).toBe("too-many-copies");
  });

  test("spare-joker lets jokers be set aside, which are not of the class bonus", () => {
    const add = [{ id: "aside", value: 2, each: { tiles: "spare-joker" } }];
    const ruleset = apply(singapore, { tiles: { jokers: 4, bonus: ["bonus", "spare-joker"] }, add });
    const drawn = hand("123m 456p 789s 23sJ 99s", "9s", { from: "wall", bonus: "J", events: ["flower-replacement"] });
    expect(pointsOf(drawn, ruleset)).toEqual({ "all-chows": 4, "replacement-win": 1, aside: 2 });
  });

  test("an any shape is played by the patterns that name it, and by no others", () => {
    const shapes = { early: { kind: "any" } };
    const add = [{ id: "two-kongs", value: 2, shape: "early", when: { groups: { kind: "kong" }, is: 2 } }];
    const incomplete = hand("[7777z] (2222p) 147m 258s 13z", "1z");
    expect(pointsOf(incomplete, apply(singapore, { shapes, add }))).toEqual({ "two-kongs": 2 });
    for (const patch of [{ shapes }, { shapes, add: [{ ...add[0], off: true }] }])
      expect(score(incomplete, apply(singapore, patch)).reason.code).toBe("not-a-winning-hand");
    expect(waits({ tiles: "[7777z] (2222p) 147m 258s 3z", seat: "south" }, apply(singapore, { shapes, add }))).toEqual(
      [],
    );
  });

  test.each([
    [{ kind: "pairs", pungs: 2 }, "1144m 2299p 555s [7777z]"],
    [{ kind: "singles", singles: [{ of: "honour" }], sets: 2 }, "12345677z 234m [456p]"],
  ])("melds lets the sets of %j be melds", (shape, tiles) => {
    const add = [{ id: "odd", value: 3, shape: "odd" }];
    const under = (melds) => score(hand(tiles, "4m"), apply(singapore, { shapes: { odd: { ...shape, melds } }, add }));
    expect(under(true).reading.shape).toBe("odd");
    expect(under(false).reason.code).toBe("not-a-winning-hand");
  });

  test("multiplies counts once for a pattern, takes in the self-draw bonus, and leaves the total and the pot alone", () => {
    const patterns = { "dragon-pung": { multiplies: 3 }, "half-flush": { multiplies: 2 } };
    const ruleset = apply(singapore, { patterns, payments: { selfDrawBonus: 1, draw: 5 } });
    expect(score(hand("123m 456m 555z [777z] 99m", "9m", { from: "wall", deposits: 4 }), ruleset)).toMatchObject({
      total: 4,
      multiplier: 6,
      pot: [{ seat: "south", amount: 20, kind: "deposit" }],
      net: { ...net(-102, 326, -102, -102), table: -20 },
    });
    expect(score(hand("555z 666z 77z 123m [456p]", "7z"), ruleset)).not.toHaveProperty("multiplier");
  });

  test("multiplies makes the reading that is paid most the best", () => {
    const ruleset = apply(singapore, { patterns: { "all-pungs": { multiplies: 5 } } });
    const chowsOrPungs = hand("111222333m 99p 555s", "9p");
    const add = [{ id: "twins", value: 4, when: { groups: { kind: "chow" }, is: 3 } }];
    expect(pointsOf(chowsOrPungs, apply(singapore, { add }))).toEqual({ twins: 4 });
    expect(pointsOf(chowsOrPungs, withHouseRules(ruleset, { add }))).toEqual({ "all-pungs": 2 });
  });

  test("sharedLiability splits the whole, and the latest feeder pays what does not divide", () => {
    const liability = { second: { fed: "meld", shown: 1 } };
    const ruleset = apply(singapore, { payments: { sharedLiability: true, liability } });
    const fed = hand("[555z@north] [666z@west] [777z@east] [111m@north] 99p", "9p");
    expect(score(fed, ruleset)).toMatchObject({ liable: "north", net: net(-21, 64, -21, -22) });
    expect(score({ ...fed, liable: "west" }, ruleset).net).toEqual(net(0, 64, -64, 0));
    expect(score({ ...fed, liable: "nobody" }, ruleset).net).toEqual(net(-16, 64, -32, -16));
  });

  test("paidBy has each meld's feeder pay for all the opponents", () => {
    const ruleset = apply(singapore, { payments: { instant: { "open-kong": kongRule } } });
    const kongs = { seat: "south", tiles: "[1111m@east] [2222m@north] [333m+3m@east]" };
    expect(instantPayments(kongs, ruleset).net).toEqual(net(-12, 18, 0, -6));
    for (const tiles of ["[1111m]", "(1111m)"])
      expect(thrownBy(() => instantPayments({ seat: "south", tiles }, ruleset)).code).toBe("bad-input");
  });

  test("draw is a kitty, which no liable player pays for", () => {
    const ruleset = withHouseRules(apply(singapore, { payments: { draw: 3 } }), { stake: 10 });
    expect(drawnHand({}, ruleset)).toEqual({
      payments: [],
      pot: ["east", "south", "west", "north"].map((seat) => ({ seat, amount: -30, kind: "deposit" })),
      net: { ...net(-30, -30, -30, -30), table: 120 },
    });
    expect(score(hand(THREE_DRAGONS, "9p", { deposits: 8 }), ruleset)).toMatchObject({
      pot: [{ seat: "south", amount: 240, kind: "deposit" }],
      net: { ...net(-640, 880, 0, 0), table: -240 },
    });
    expect(settle({ total: 1, seat: "south", from: "west" }, ruleset)).not.toHaveProperty("pot");
  });

  test.each([
    { play: { players: 1 } },
    { play: { players: 5 } },
    { tiles: { jokers: 5 } },
    { tiles: { jokers: -1 } },
    { patterns: { "all-pungs": { multiplies: 0 } } },
    { patterns: { "all-pungs": { multiplies: 101 } } },
    { patterns: { "all-pungs": { multiplies: 1.5 } } },
    { payments: { draw: -1 } },
    { payments: { draw: 0.5 } },
    { payments: { sharedLiability: "yes" } },
    { payments: { instant: { "open-kong": { ...kongRule, paidBy: "dealer" } } } },
    { shapes: { odd: { kind: "any", melds: true } } },
  ])("%j is a bad ruleset", (patch) => {
    expect(thrownBy(() => apply(singapore, patch)).code).toBe("bad-ruleset");
  });

  test("a card cannot have jokers among its tiles", () => {
    expect(thrownBy(() => apply(american, { tiles: { jokers: 4 } })).code).toBe("bad-ruleset");
  });
});

describe("a table of three", () => {
  const three = (ruleset, variant) => withHouseRules(ruleset, { variants: [variant], play: { players: 3 } });
  const win = { total: 3, seat: "south", from: "west" };

  test("one who pays for all pays for seated players only, but a share of their own stays whole", () => {
    expect(settle(win, three(singapore, "shooter")).net).toEqual(net(0, 12, -12, 0));
    const four = withHouseRules(hkos, { variants: ["discarder-pays-all"] });
    expect(settle(win, three(hkos, "discarder-pays-all"))).toEqual(settle(win, four));
  });

  test("west sits on east's left", () => {
    const [{ onDiscard }] = waits({ tiles: "123456789p 333z 4z", seat: "east" }, malaysian);
    expect(onDiscard.net).toEqual(net(60, -20, -40, 0));
  });

  test("a kitty takes a deposit from each of them", () => {
    expect(drawnHand({}, three(taiwaneseClub, "kitty")).net).toEqual({ ...net(-5, -5, -5, 0), table: 15 });
  });

  const state = { round: "east", dealerNumber: 1, dealerStreak: 0 };
  const anyDealer = withHouseRules(malaysian, { play: { anyDealer: true } });
  test.each([
    [
      "score",
      (more) => score(hand("123456789p 333z 44z", "4z", more), anyDealer),
      ["seat", "from", "liable", "dealer"],
    ],
    [
      "waits",
      (more) => waits({ tiles: "123456789p 333z 4z", seat: "south", ...more }, anyDealer),
      ["seat", "from", "liable", "dealer"],
    ],
    ["settle", (more) => settle({ ...win, ...more }, anyDealer), ["seat", "from", "liable", "dealer"]],
    ["falseWin", (more) => falseWin({ seat: "south", from: "west", ...more }, anyDealer), ["seat", "from"]],
    ["instantPayments", (more) => instantPayments({ seat: "south", ...more }, anyDealer), ["seat", "dealer"]],
    [
      "resolveWinners",
      (more) => resolveWinners({ from: "west", claimants: ["east"], ...more }, anyDealer),
      ["from", "claimants"],
    ],
    ["nextHand", (more) => nextHand(state, { winners: [], ...more }, anyDealer), ["winners", "dealer", "ready"]],
    ["drawnHand", (more) => drawnHand(more, anyDealer), ["ready", "terminalDiscards"]],
  ])("%s refuses the empty seat in each of its fields", (name, call, fields) => {
    for (const field of fields) {
      const more = { [field]: ["seat", "from", "liable", "dealer"].includes(field) ? "north" : ["north"] };
      const reason = name === "score" ? call(more).reason : thrownBy(() => call(more));
      expect(reason).toMatchObject({ code: "impossible-context", field });
    }
  });

  test("nor can it have fed a meld", () => {
    expect(score(hand("123456789p [333z@north] 44z", "4z"), malaysian).reason.code).toBe("impossible-context");
    const kong = { seat: "south", melds: [{ tiles: "3333z", from: "north" }] };
    expect(thrownBy(() => instantPayments(kong, malaysian)).code).toBe("impossible-context");
  });

  test("there is a north round, but no fourth dealer", () => {
    const last = { round: "north", dealerNumber: 3, dealerStreak: 0 };
    expect(nextHand(last, { winners: ["west"] }, malaysian).finished).toBe(true);
    expect(thrownBy(() => nextHand({ ...last, dealerNumber: 4 }, { winners: [] }, malaysian)).code).toBe("bad-input");
  });
});

test("settle takes a multiplier under any ruleset, and ignores deposits where there is no kitty", () => {
  const win = { total: 1, seat: "south", from: "west" };
  expect(settle({ ...win, multiplier: 3, deposits: 4 }, singapore).net).toStrictEqual(net(-3, 12, -6, -3));
  for (const multiplier of [0, 1.5, "2"])
    expect(thrownBy(() => settle({ ...win, multiplier }, singapore)).code).toBe("bad-input");
});

describe("instant payments under malaysian", () => {
  const earned = (now, before) =>
    instantPayments({ seat: "south", ...now }, malaysian, before && { before: { seat: "south", ...before } }).net;

  test.each([
    [{ tiles: "12pJ [55pJ@west] (777zJ)", bonus: "J" }, undefined, net(-6, 12, -6, 0)],
    [{ bonus: "HHH" }, undefined, net(0, 0, 0, 0)],
    [{ bonus: "HHHH", dealt: "HHH" }, undefined, net(-1, 2, -1, 0)],
    [{ bonus: "HHHH", dealt: "HHHH" }, undefined, net(-2, 4, -2, 0)],
    [{ bonus: "1234f HHHH J", dealt: "1234f H J" }, undefined, net(-4, 8, -4, 0)],
    [{ bonus: "HHHH" }, { bonus: "HHH" }, net(-1, 2, -1, 0)],
    [{ bonus: "JJ" }, { tiles: "J" }, net(-1, 2, -1, 0)],
    [{ tiles: "[555p+J@west]" }, { tiles: "J [555p@west]" }, net(-1, 2, -1, 0)],
    [{ tiles: "[5555p@west] [6666p@east]" }, { tiles: "[5555p@west]" }, net(-2, 2, 0, 0)],
  ])("%j after %j", (now, before, expected) => expect(earned(now, before)).toEqual(expected));

  test.each([
    [{ tiles: "JJJ", bonus: "JJ" }, undefined, "too-many-copies"],
    [{ bonus: "HHHHH" }, undefined, "too-many-copies"],
    [{ bonus: "H" }, { bonus: "HH" }, "impossible-context"],
  ])("%j after %j is %s", (now, before, code) => expect(thrownBy(() => earned(now, before)).code).toBe(code));
});
