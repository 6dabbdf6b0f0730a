import { expect, test } from "vitest";
import { chineseOfficial, riichi, zungJung } from "../../rulesets/index.js";
import { explain, scorePatterns, settle, settleWinners } from "../../src/index.js";
import { faultOf, play, ready, win } from "../ledger/games.js";
import { thrownBy } from "../support/helpers.js";

const WON = { seat: "south", from: "west", round: "east" };

test.each([
  { total: 2, fu: 20 },
  { total: 5, fu: 0 },
])("no discard win is %j", (worth) => {
  expect(thrownBy(() => settle({ ...WON, ...worth }, riichi)).why).toBe("no-such-fu");
});

test.each([
  // Pinfu and the self-draw; seven pairs and the self-draw.
  [20, 2, 1500],
  [25, 3, 3200],
])("a self-draw of %i fu has at least %i han", (fu, total, paid) => {
  const drawn = { ...WON, from: "wall", fu };
  expect(settle({ ...drawn, total }, riichi).net.south).toBe(paid);
  expect(thrownBy(() => settle({ ...drawn, total: total - 1 }, riichi)).why).toBe("no-such-fu");
});

test.each([
  [["all-simples"], 20, "wall"],
  [["all-pungs"], 20, "wall"],
  [["three-kongs"], 40, "wall"],
  [["all-simples"], 20, "west"],
])("%j cannot have %i fu", (patterns, fu, from) => {
  expect(scorePatterns({ ...WON, patterns, fu, from }, riichi).reason.why).toBe("no-such-fu");
});

test("a shape of single tiles holds no tile four times, and the refusal names both ticks", () => {
  const { reason } = scorePatterns({ ...WON, patterns: ["thirteen-orphans", "tile-hog"] }, chineseOfficial);
  expect(explain(reason)).toBe("No hand can hold these together: Thirteen Orphans, Tile Hog. Take one out.");
});

test("a fallback is refused beside other patterns, and is added to a legal hand that has none", () => {
  expect(scorePatterns({ ...WON, from: "wall", patterns: ["chicken-hand"] }, chineseOfficial).reason.code).toBe(
    "impossible-context",
  );
  expect(scorePatterns({ ...WON, patterns: [] }, chineseOfficial).reason.code).toBe("below-minimum");
  expect(scorePatterns({ ...WON, patterns: [] }, zungJung)).toMatchObject({ total: 1, net: { south: 3 } });
});

test("a ready player's open hand is refused for being open", () => {
  const entries = [ready("Bo"), win("Cy", { player: "Bo", patterns: ["all-simples"], fu: 30, closed: false })];
  expect(faultOf(riichi, entries)).toMatchObject({ field: "closed", why: "needs-closed-hand" });
});

test("winners of one discard share their indicators", () => {
  const winner = (player, indicators) => ({
    player,
    hand: { tiles: "234m 234567p 678s 22s", winningTile: "2m", indicators },
  });
  const { history } = play(riichi, [win("Di", winner("Bo", "1m"), winner("Cy", undefined))]);
  expect(history[0].results.map(({ total }) => total)).toEqual([3, 3]);
  expect(faultOf(riichi, [win("Di", winner("Bo", "1m"), winner("Cy", "1z"))]).why).toBe("different-indicators");
  expect(faultOf(riichi, [win("Di", winner("Bo", "1m"), winner("Cy", []))]).why).toBe("different-indicators");
});

test("agreed winners each have the counters that they name", () => {
  const wins = ["south", "west"].map((seat, at) => ({ total: 5, seat, from: "east", counters: 1 + at, agreed: true }));
  expect(settleWinners(wins, riichi).net).toMatchObject({ south: 8300, west: 8600 });
});

test("one agreed winner beside another loses no counter or deposit", () => {
  const wins = [
    { total: 5, seat: "south", from: "east", agreed: true },
    { total: 5, seat: "west", from: "east", counters: 1, deposits: 2 },
  ];
  expect(settleWinners(wins, riichi).net).toMatchObject({ east: -16300, south: 10300, west: 8000 });
});

test("of rows that score alone, a typed sum pays the best", () => {
  const paid = (total) => settle({ ...WON, from: "wall", total }, zungJung).net.east;
  expect([330, 400, 480, 720].map(paid)).toEqual([-320, -400, -480, -400]);
});
