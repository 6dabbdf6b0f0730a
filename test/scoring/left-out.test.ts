// What was left out is asked for exactly when it would change the verdict or the money.

import { describe, expect, test } from "vitest";
import { hkos, malaysian, riichi, singapore } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { compare, distance, readings, score, scorePatterns, settle, validateWin, waits } from "../../src/index.js";
import { hand, net, thrownBy } from "../support/helpers.js";

const ASKS_FOR_ROUND = { code: "bad-input", field: "round", why: "missing" };
const noRound = (tiles, winningTile, more = {}) => hand(tiles, winningTile, { round: undefined, ...more });

describe("the round", () => {
  const WEST_PUNG = noRound("234p 567p 888p 99p [333z]", "9p", { bonus: "1f" });

  test("is asked for by every call in which a wind pung could be the round's", () => {
    expect(score(WEST_PUNG, hkos).reason).toMatchObject(ASKS_FOR_ROUND);
    expect(validateWin(WEST_PUNG, hkos).problems).toMatchObject([ASKS_FOR_ROUND]);
    expect(compare(WEST_PUNG, [hkos])[0].result.reason).toMatchObject(ASKS_FOR_ROUND);
    expect(thrownBy(() => readings(WEST_PUNG, hkos))).toMatchObject(ASKS_FOR_ROUND);
    const [wait] = waits({ tiles: "234p 567p 888p 7z [333z]", seat: "south", bonus: "1f" }, hkos);
    expect(wait.onDiscard.reason).toMatchObject(ASKS_FOR_ROUND);
  });

  test("is not asked for where the cap hides it, and no round's wind is then shown", () => {
    const result = score({ ...WEST_PUNG, tiles: "234p 567p 888p 99p [111z]" }, withHouseRules(hkos, { cap: 3 }));
    expect(result).toMatchObject({ valid: true, total: 3, assumed: [], net: net(-8, 32, -16, -8) });
    expect(result.patterns.map(({ id }) => id)).toEqual(["half-flush"]);
  });

  test("is asked for where only the fu of a pair turn on it, if they change the money", () => {
    const ready = { events: ["declared-ready"], indicators: [], hiddenIndicators: [] };
    // A pair of the round's wind is no pinfu.
    expect(score(noRound("123m 456p 789s 33z 234s", "4s", ready), riichi).reason).toMatchObject(ASKS_FOR_ROUND);
    // 20 + 10 + 2 for the wait, with or without 2 for the pair, is 40.
    expect(score(noRound("123m 456p 789s 33z 234s", "3s", ready), riichi)).toMatchObject({ total: 1, fu: 40 });
  });

  test("is asked for with no tiles where the minimum changes by round", () => {
    const rising = withHouseRules(hkos, { minimum: { east: 1, south: 2, west: 3, north: 4 } });
    const table = { seat: "south", from: "west" };
    expect(thrownBy(() => settle({ ...table, total: 3 }, rising))).toMatchObject(ASKS_FOR_ROUND);
    expect(scorePatterns({ ...table, patterns: ["all-pungs"] }, rising).reason).toMatchObject(ASKS_FOR_ROUND);
    expect(settle({ ...table, total: 4 }, rising).net).toEqual(net(-16, 64, -32, -16));
  });
});

describe("assumed", () => {
  const assumed = (tiles, winningTile, more, ruleset = riichi) =>
    score(hand(tiles, winningTile, more), ruleset).assumed;

  test("lists indicators that are fewer than the hand's kongs turned up, but takes an empty list as an answer", () => {
    const tiles = "345m 678s 11p [666z] (9999s)";
    expect(assumed(tiles, "5m", {})).toEqual(["indicators"]);
    expect(assumed(tiles, "5m", { indicators: "1z" })).toEqual(["indicators"]);
    expect(assumed(tiles, "5m", { indicators: "12z" })).toEqual([]);
    expect(assumed(tiles, "5m", { indicators: [] })).toEqual([]);
  });

  test("lists the hidden indicators only after declaring ready, and none for a yakuman", () => {
    const tiles = "345m 678s 11p 666z 999s";
    expect(assumed(tiles, "5m", { indicators: "1z" })).toEqual([]);
    expect(assumed(tiles, "5m", { indicators: "1z", events: ["declared-ready"] })).toEqual(["hiddenIndicators"]);
    expect(assumed("19m 19p 19s 1234567z 1m", "1m", {})).toEqual([]);
  });

  test("lists a feeder only where one would be liable", () => {
    expect(assumed("345m 11p [555z] [666z] [777z]", "1p", { from: "wall" }, hkos)).toEqual(["feeder"]);
    expect(assumed("345m 11p [555z] [666z] [777z@east]", "1p", { from: "wall" }, hkos)).toEqual([]);
    expect(assumed("345m 11m 777z [555z] [666m]", "1m", { from: "wall" }, hkos)).toEqual([]);
  });
});

describe("what the tiles say", () => {
  test("four fives of a suit include the red one", () => {
    const result = score(hand("345s 456s 567s 55s [777z]", "7s", { indicators: [] }), riichi);
    expect(result.reason).toMatchObject({ code: "too-many-copies" });
    const four = score(hand("345s 555s 678m 22p [777z]", "8m", { indicators: [] }), riichi);
    expect(four.patterns.map(({ id, points }) => [id, points])).toContainEqual(["red-five", 1]);
  });

  test("a wait on the fourth five is a wait on the red one", () => {
    const found = waits({ tiles: "34s 555s 678m 22p [777z]", seat: "south", indicators: [] }, riichi);
    expect(found.find(({ tile }) => tile === "5s").onDiscard.total).toBe(2);
  });

  test("a robbed pung holds a natural tile, so the winner cannot have all four", () => {
    const robbed = (tiles) => score(hand(tiles, "6p", { events: ["robbing-kong"], bonus: "1234a" }), malaysian);
    expect(robbed("666p 678p 11p 234p 345p").reason).toMatchObject({ why: "needs-only-copy" });
    expect(robbed("456p 678p 11p 234p 789p").valid).toBe(true);
  });

  test("the hand's own indicators and discards are not live", () => {
    const waiting = { tiles: "123m 456m 789m 11p 67s", seat: "south", indicators: "8s", discards: "5s" };
    const live = ({ tile, live: left }) => [tile, left];
    const expected = [
      ["5s", 3],
      ["8s", 3],
    ];
    expect(waits(waiting, riichi).map(live)).toEqual(expected);
    expect(distance(waiting, riichi).helps.map(live)).toEqual(expected);
    // Indicators mean nothing where none are turned up.
    expect(distance(waiting, singapore).helps.map(live)).toContainEqual(["8s", 4]);
  });
});
