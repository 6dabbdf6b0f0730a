// What the calls do under Riichi, beyond the scores and payments that its row table states.

import { describe, expect, test } from "vitest";
import { hkos, riichi, rulesets } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import {
  compare,
  drawnHand,
  nextHand,
  readings,
  resolveWinners,
  score,
  settle,
  validateWin,
  waits,
} from "../../src/index.js";
import { seeded } from "../support/random-hands.js";
import { randomWin, toHand } from "./deals.js";

const won = (tiles, winningTile, more) => ({ tiles, winningTile, from: "west", seat: "south", round: "east", ...more });
const READY = { events: ["declared-ready"] };
const PINFU = won("234m 567p 123789s 33z", "4m");

describe("a reading keeps its red fives", () => {
  const groupsOf = ({ reading }) => reading.groups.map(({ tiles, winning }) => tiles.join("") + (winning ? "!" : ""));

  test.each([
    ["340m 345m 999p 789s 33z", "0m", "0m", ["3m4m0m!", "3m4m5m"]],
    ["340m 345m 999p 789s 33z", "5m", "5m", ["3m4m5m!", "3m4m0m"]],
    ["340m 678m 999p 789s 33z", "5m", "0m", ["3m4m0m!"]],
    ["05m 1133p 2299s 3377z", "5m", "5m", ["0m5m!"]],
    ["345m (0555p) 406s 789s 33z", "5m", "5m", ["3m4m5m!", "0p5p5p5p", "4s0s6s"]],
  ])("%s on %s", (tiles, winningTile, shown, groups) => {
    const result = score(won(tiles, winningTile, READY), riichi);
    expect(result.reading.winningTile).toBe(shown);
    expect(groupsOf(result)).toEqual(expect.arrayContaining(groups));
  });

  test("every reading of a generated win holds exactly the tiles that were written", () => {
    const random = seeded(5);
    for (let dealt = 0; dealt < 500; dealt++) {
      const hand = toHand(randomWin(random));
      const written = [...hand.tiles, ...hand.melds.flatMap(({ tiles }) => tiles)].sort();
      for (const { reading } of readings(hand, riichi)) {
        expect(reading.groups.flatMap(({ tiles }) => tiles).sort()).toEqual(written);
        expect(reading.winningTile).toBe(hand.winningTile);
        expect(reading.groups.find(({ winning }) => winning).tiles).toContain(hand.winningTile);
      }
    }
  });
});

test("no legal reading pays more than the one that is scored, and settle agrees with score", () => {
  const random = seeded(6);
  for (let dealt = 0; dealt < 500; dealt++) {
    const hand = { ...toHand(randomWin(random)), liable: "nobody" };
    const { seat, from, counters, deposits } = hand;
    const result = score(hand, riichi);
    if (!result.valid) continue;
    const paid = ({ total, fu }) => settle({ total, fu, seat, from, counters, deposits }, riichi);
    expect(result).toMatchObject(paid(result));
    const legal = readings(hand, riichi).filter((reading) => reading.legal);
    expect(Math.max(...legal.map((reading) => paid(reading).net[seat]))).toBe(result.net[seat]);
  }
});

test("a result has Japanese names, and says that dora are not enough", () => {
  const { patterns, fuPatterns } = score(PINFU, riichi);
  expect(patterns[0].names).toEqual({
    en: "Pinfu",
    "zh-Hant": "平和",
    "zh-Hans": "平和",
    ja: "平和",
    "ja-Latn": "pinfu",
  });
  expect(fuPatterns[0]).toMatchObject({ name: "Base Fu", names: { ja: "副底" } });
  expect(score({ ...PINFU, winningTile: "3m", indicators: "1m" }, riichi).reason.message).toMatch(
    /dora are not enough/,
  );
});

test("validateWin checks the fu", () => {
  const codes = (claim, ruleset = riichi, hand = PINFU) =>
    validateWin(hand, ruleset, claim).problems.map(({ code }) => code);
  expect(codes({ total: 1, fu: 30, patterns: ["pinfu"] })).toEqual([]);
  expect(codes({ total: 2, fu: 40 })).toEqual(["wrong-total", "wrong-fu"]);
  expect(codes({ fu: 40 }, hkos, won("123456789m 33z [777z]", "4m"))).toEqual([]);
});

test("waits lists a five once, counts indicators and discards as seen, and knows furiten", () => {
  const found = waits(
    { tiles: "34m 067m 123789s 33z", seat: "south", round: "east", indicators: "2m", discards: "8m" },
    riichi,
  );
  expect(found.map(({ tile, live }) => [tile, live])).toEqual([
    ["2m", 3],
    ["5m", 3],
    ["8m", 3],
  ]);
  expect(found.map(({ onDiscard }) => onDiscard.reason.tile)).toEqual(["8m", "8m", "8m"]);
  expect(found.map(({ onSelfDraw }) => onSelfDraw.total)).toEqual([4, 4, 4]);
});

test("a tile of which the hand holds all four is no wait, and so no furiten", () => {
  expect(score(won("234m 567p 33z (1111m) 555z", "4m", { locked: "1m" }), riichi).valid).toBe(true);
});

test("compare sets flowers aside", () => {
  const hand = { ...PINFU, tiles: `${PINFU.tiles} 2f`, bonus: "1f 1a", from: "wall", events: ["flower-replacement"] };
  expect(compare(hand, [riichi])).toMatchObject([
    { status: "wins", ignored: ["2f", "1f", "1a"], result: { total: 2 } },
  ]);
});

test("house rules change a fu row by its id", () => {
  const ours = withHouseRules(riichi, { patterns: { "seven-pairs-fu": 50, "seven-pairs": 1 } });
  expect(score(won("2277m 3399p 55s 1166z", "7m"), ours)).toMatchObject({ total: 1, fu: 50, net: { south: 1600 } });
});

describe.each(rulesets.filter((ruleset) => !ruleset.tiles?.indicators).map((ruleset) => [ruleset.id, ruleset]))(
  "%s",
  (_, ruleset) => {
    test("ignores what only Riichi uses", () => {
      const hand = ruleset.patterns.find(({ example, off }) => example && !off)?.example ?? PINFU;
      const fields = {
        indicators: "111111z",
        hiddenIndicators: "J",
        discards: hand.winningTile,
        counters: 2,
        deposits: 1,
      };
      const events = [...(hand.events ?? []), "first-turn-ready", "one-shot"];
      expect(score({ ...hand, ...fields, events }, ruleset)).toEqual(score(hand, ruleset));

      const win = { total: 25, round: "east", seat: "south", from: "east" };
      expect(settle({ ...win, fu: 30, counters: 2, deposits: 1 }, ruleset)).toEqual(settle(win, ruleset));
      const ready = ruleset.payments.notReady ? [] : ["east"];
      expect(drawnHand({ ready, terminalDiscards: ["south"] }, ruleset).payments).toEqual([]);

      const state = { round: "east", dealerNumber: 1, dealerStreak: 0 };
      expect(
        nextHand({ ...state, counters: 2 }, { winners: ["south"], ready: ["east"], aborted: true }, ruleset),
      ).toEqual(nextHand(state, { winners: ["south"] }, ruleset));
    });
  },
);

test.each([
  ["head-bump", "three-winners", ["south", "west", "north"]],
  ["m-league", "three-winners", ["south", "west", "north"]],
  ["three-winners", "head-bump", ["south"]],
])("at a table that plays %s, choosing %s later decides who wins one discard", (earlier, later, winners) => {
  const table = withHouseRules(withHouseRules(riichi, { variants: [earlier] }), { variants: [later] });
  expect(resolveWinners({ from: "east", claimants: ["north", "west", "south"] }, table)).toEqual(winners);
});
