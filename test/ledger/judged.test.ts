// A ledger uses what it knows, and writes down nothing that cannot have happened, unless the table agreed on it.

import { describe, expect, test } from "vitest";
import { american, chineseOfficial, hkos, riichi, singapore } from "../../rulesets/index.js";
import { gameSchema } from "../../src/config/index.js";
import { DRAW, faultOf, gameOf, play, ready, win } from "./games.js";

const NO_DORA = { indicators: [], hiddenIndicators: [] };
const PINFU = { tiles: "123m 456p 789s 99m 234s", winningTile: "4s", ...NO_DORA };
const netOfLast = (ruleset, entries, more?) => play(ruleset, entries, more).history.at(-1).net;
const agreed = (entry) => ({ ...entry, agreed: true });

describe("a ready entry", () => {
  test("is scored by tiles and by ticks, and only in its own hand", () => {
    for (const worth of [{ hand: PINFU }, { patterns: ["pinfu"] }]) {
      const won = win("Cy", { player: "Bo", ...worth });
      expect(netOfLast(riichi, [ready("Bo"), won])).toMatchObject({ Bo: 3000, Cy: -2000 });
      expect(netOfLast(riichi, [ready("Bo"), { type: "draw", aborted: true }, won])).toMatchObject({ Cy: -1300 });
    }
  });

  test("rules out a claimed meld", () => {
    const open = { ...PINFU, tiles: "123m 456p 99m 234s [777z]" };
    for (const worth of [{ hand: open }, { patterns: ["dragon-pung"], fu: 30, closed: false }]) {
      const fault = faultOf(riichi, [ready("Bo"), win("Cy", { player: "Bo", ...worth })]);
      expect(fault).toMatchObject({ code: "impossible-context", entry: 1 });
    }
  });
});

describe("a win", () => {
  test("is not written down while its money turns on a claim that nobody made", () => {
    const { tiles, winningTile } = PINFU;
    const entry = win("Cy", { player: "Bo", hand: { tiles, winningTile } });
    expect(faultOf(riichi, [entry])).toMatchObject({ code: "bad-input", field: "indicators", why: "missing" });
    expect(netOfLast(riichi, [agreed(entry)])).toMatchObject({ Bo: 1000 });
  });

  test("of one discard has one winning tile", () => {
    const other = { ...PINFU, winningTile: "2s" };
    const entry = win("Cy", { player: "Bo", hand: PINFU }, { player: "Di", hand: other });
    expect(faultOf(riichi, [entry])).toMatchObject({ why: "different-tiles" });
  });
});

describe("instant payments", () => {
  const kong = (kind, count = 1) => ({ type: "instant", player: "Ann", kind, count });

  test("are bounded in one hand by what one hand holds, kongs of all kinds together", () => {
    const four = [kong("concealed-kong", 3), kong("open-kong")];
    expect(faultOf(singapore, [...four, kong("open-kong")])).toMatchObject({ why: "too-many-times", entry: 2 });
    expect(play(singapore, [...four, DRAW, kong("open-kong")]).history).toHaveLength(4);
    expect(play(singapore, [...four, agreed(kong("open-kong"))]).history).toHaveLength(3);
  });
});

describe("a dead hand", () => {
  const falseWin = { type: "false-win", player: "Bo", from: "Cy", cause: "not-a-winning-hand" };

  test.each([
    [american, 25, -25],
    [chineseOfficial, 10, -8],
  ])("cannot win, still pays, and lives again in the next hand: case %#", (ruleset, total, share) => {
    const boWins = win("Cy", { player: "Bo", total });
    expect(faultOf(ruleset, [falseWin, boWins])).toMatchObject({ why: "dead-hand", entry: 1 });
    expect(netOfLast(ruleset, [falseWin, win("Cy", { player: "Di", total })]).Bo).toBe(share);
    expect(netOfLast(ruleset, [falseWin, DRAW, boWins]).Bo).toBeGreaterThan(0);
  });

  test("costs by its cause, which is asked for unless the entry is agreed", () => {
    const { cause, ...bare } = falseWin;
    expect(netOfLast(chineseOfficial, [falseWin])).toEqual({ Ann: 20, Bo: -60, Cy: 20, Di: 20 });
    expect(faultOf(chineseOfficial, [bare])).toMatchObject({ field: "cause", why: "missing" });
    expect(netOfLast(chineseOfficial, [agreed(bare)]).Bo).toBe(-30);
  });
});

describe("money that was handed over", () => {
  const won = win("Cy", { player: "Bo", total: 3 });
  const paid = (from, to, amount) => ({ type: "paid", from, to, amount });

  test("lowers the debts and leaves the balances alone", () => {
    expect(play(hkos, [won, paid("Cy", "Bo", 10), paid("Ann", "Bo", 8)])).toMatchObject({
      balances: { Ann: -8, Bo: 32, Cy: -16, Di: -8 },
      debts: [
        { from: "Cy", to: "Bo", amount: 6 },
        { from: "Di", to: "Bo", amount: 8 },
      ],
    });
  });

  test("is owed back if it was too much", () => {
    expect(play(hkos, [paid("Cy", "Bo", 5)]).debts).toEqual([{ from: "Bo", to: "Cy", amount: 5 }]);
  });
});

describe("a game in format 1", () => {
  const entries = [win("wall", { player: "Bo", patterns: ["all-pungs"] })];

  test("keeps what was paid, where a game with no format is judged", () => {
    expect(netOfLast(hkos, entries, { format: 1 }).Bo).toBe(48);
    expect(netOfLast(hkos, entries).Bo).toBe(96);
  });

  test("comes out of the schema in format 2, with every entry agreed", () => {
    const { value } = gameSchema["~standard"].validate(gameOf(hkos, entries, { format: 1 }));
    expect(value).toMatchObject({ format: 2, start: 0, lastRound: "north", entries: [{ agreed: true }] });
  });
});
