import { describe, expect, test } from "vitest";
import { american, hkos, riichi, singapore, taiwaneseClassic, taiwaneseClub } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { ledger } from "../../src/index.js";
import { throughJson, thrownBy } from "../support/helpers.js";
import { DRAW, faultOf, gameOf, PLAYERS, play, ready, transfer, win } from "./games.js";

const BO_WINS = win("Cy", { player: "Bo", total: 3 });

describe("fewer players", () => {
  test("three pay as at a table of four, and a round has three dealers", () => {
    const three = withHouseRules(american, { variants: ["three-players"] });
    const hand = win("Cy", { player: "Bo", total: 25 });
    expect(play(three, [hand])).toMatchObject({
      balances: { Ann: -25, Bo: 75, Cy: -50 },
      seats: { Ann: "west", Bo: "east", Cy: "south" },
    });
    expect(play(three, [hand, DRAW, DRAW])).toMatchObject({ round: "south", dealerNumber: 1, seats: { Ann: "east" } });
    expect(faultOf(three, [], { players: PLAYERS })).toMatchObject({ code: "bad-input", why: "player-count" });
  });

  test("two take turns to deal, through four round winds", () => {
    const two = withHouseRules(hkos, { play: { players: 2 } });
    const round = [win("Ann", { player: "Bo", total: 3 }), win("wall", { player: "Ann", total: 4 })];
    expect(play(two, round)).toMatchObject({ balances: { Ann: 16, Bo: -16 }, round: "south", finished: false });
    expect(play(two, Array(4).fill(round).flat())).toMatchObject({
      finished: true,
      debts: [{ from: "Bo", to: "Ann", amount: 64 }],
    });
  });

  test("of three, the first after the discarder takes the table", () => {
    const three = withHouseRules(hkos, { variants: ["multiple-winners"], play: { players: 3 } });
    const both = win("Bo", { player: "Ann", total: 3 }, { player: "Cy", total: 3 });
    expect(play(three, [transfer("Bo", "table", 5), both]).balances).toEqual({ Ann: 16, Bo: -37, Cy: 21 });
  });
});

describe("the table", () => {
  const kitty = withHouseRules(taiwaneseClub, { variants: ["kitty"], stake: 2 });

  test("a kitty grows with each drawn hand but an aborted one, and goes to the next winner", () => {
    const draws = [DRAW, { type: "draw", aborted: true }, DRAW];
    expect(play(kitty, draws)).toMatchObject({
      table: 80,
      debts: PLAYERS.map((from) => ({ from, to: "table", amount: 20 })),
    });
    const { balances, table, history } = play(kitty, [...draws, win("Cy", { player: "Bo", total: 20 })]);
    expect([balances, table]).toEqual([{ Ann: -20, Bo: 100, Cy: -60, Di: -20 }, 0]);
    expect(history[3].results[0].pot).toEqual([{ seat: "south", amount: 80, kind: "deposit" }]);
  });

  test("a winner takes more deposits than a hand can name", () => {
    const entries = [...Array(300).fill(DRAW), { type: "new-game" }, win("Cy", { player: "Bo", total: 20 })];
    expect(play(kitty, entries).history.at(-1).net.Bo).toBe(300 * 40 + 40);
  });

  test("sticks stay through a draw and an agreed new game, and the stake multiplies them but no transfer", () => {
    const staked = withHouseRules(riichi, { stake: 2 });
    const entries = [ready("Ann"), DRAW, { type: "new-game", agreed: true }, ready("Ann"), transfer("table", "Di", 1)];
    expect(play(staked, entries, { start: 10_000 })).toMatchObject({
      balances: { Ann: 12_000, Bo: 8000, Cy: 8000, Di: 8001 },
      table: 3999,
      counters: 0,
    });
  });

  const twoWinners = [
    ready("Cy"),
    { type: "draw", aborted: true },
    ready("Ann"),
    ready("Bo"),
    win("Bo", { player: "Ann", total: 5 }, { player: "Di", total: 1, fu: 30 }),
  ];

  test("the first winner after the discarder takes the counters and every stick", () => {
    expect(play(riichi, twoWinners, { start: 0 })).toMatchObject({
      balances: { Ann: 11000, Bo: -14300, Cy: -1000, Di: 4300 },
      counters: 2,
    });
  });

  test("or each is paid the counters, and takes back their own stick of that hand", () => {
    const each = withHouseRules(riichi, { variants: ["counters-to-every-winner"] });
    expect(play(each, twoWinners, { start: 0 }).balances).toEqual({ Ann: 12300, Bo: -14600, Cy: -1000, Di: 3300 });
  });

  test("a false win refunds that hand's sticks, and never more than the table holds", () => {
    const free = withHouseRules(riichi, { variants: ["no-false-win-payment"] });
    const falseWin = { type: "false-win", player: "Di", from: "wall" };
    const entries = [ready("Ann"), { type: "draw", aborted: true }, ready("Bo"), falseWin];
    expect(play(free, entries, { start: 0 })).toMatchObject({
      balances: { Ann: -1000, Bo: 0 },
      table: 1000,
      counters: 1,
    });
    expect(play(free, [ready("Bo"), transfer("table", "Bo", 600), falseWin])).toMatchObject({ table: 0, debts: [] });
    expect(play(free, [ready("Bo"), falseWin, DRAW]).debts).toEqual([]);
  });
});

test("a multiplier, typed or ticked, multiplies the payments and not the table", () => {
  const doubling = withHouseRules(singapore, { variants: ["thirteen-wonders-double"] });
  for (const worth of [{ total: 5, multiplier: 2 }, { patterns: ["thirteen-orphans"] }]) {
    const entries = [transfer("Di", "table", 1), win("wall", { player: "Bo", ...worth })];
    expect(play(doubling, entries).balances).toEqual({ Ann: -64, Bo: 193, Cy: -64, Di: -65 });
  }
});

test("the dice's east lasts for one win, and the dealer stays the same player", () => {
  const { history, seats, dealerStreak } = play(taiwaneseClassic, [
    { ...win("Bo", { player: "Ann", total: 2 }), east: "Cy" },
  ]);
  expect(history[0].seats).toEqual({ Cy: "east", Di: "south", Ann: "west", Bo: "north" });
  expect([seats.Ann, dealerStreak]).toEqual(["east", 1]);
});

test("an instant payment is a kong's by its condition, not by its id", () => {
  const rules = withHouseRules(singapore, {
    conditions: { quad: { all: [{ groups: { kind: "kong" } }, { tiles: "dragon" }] } },
    payments: { instant: { gang: { amount: 1, each: "quad" }, "king-kong": { amount: 1, each: { tiles: "1a" } } } },
  });
  const dealerAfter = (kind, count?) =>
    play(rules, [{ type: "instant", player: "Cy", kind, count }, DRAW]).dealerNumber;
  expect([dealerAfter("gang"), dealerAfter("king-kong"), dealerAfter("gang", 0)]).toEqual([2, 1, 1]);
});

test("names are kept as given, whatever they mean to JavaScript or to Mahjong", () => {
  const players = ["__proto__", " east ", "Wall", "🀄".repeat(100)];
  const entries = [
    { type: "new-game", players: ["constructor", ...players.slice(1)] },
    transfer("__proto__", "Wall", 5),
  ];
  const { balances, history, debts } = throughJson(play(hkos, entries, { players }));
  expect(Object.keys(balances)).toEqual([...players, "constructor"]);
  expect(Object.entries(history[1].net)).toContainEqual(["__proto__", -5]);
  expect(debts).toEqual([{ from: "__proto__", to: "Wall", amount: 5 }]);
});

test("a leaver who returns has their old balance", () => {
  const newGame = (...players) => ({ type: "new-game", players });
  const entries = [BO_WINS, newGame("Ed", "Ann", "Cy", "Di"), newGame("Bo", "Ed", "Ann", "Cy")];
  expect(play(hkos, entries, { start: 10 }).balances).toEqual({ Ann: 2, Bo: 42, Cy: -6, Di: 2, Ed: 10 });
});

describe("faults", () => {
  const bo = (worth) => win("Cy", { player: "Bo", ...worth });
  const hand = { tiles: "123m 456m 789m 33z [777z]", winningTile: "3z" };

  test.each([
    [null, { code: "bad-input", field: "entry" }],
    [{ type: "drew" }, { code: "bad-input", nearest: "draw" }],
    [{ type: "toString" }, { code: "bad-input", field: "type" }],
    [
      { type: "draw", note: 3 },
      { code: "bad-input", field: "note" },
    ],
    [
      { type: "draw", player: "Bo" },
      { code: "bad-input", field: "player" },
    ],
    [
      { type: "draw", aborted: true, ready: ["Ed"] },
      { code: "bad-input", why: "not-seated" },
    ],
    [win("Cy"), { code: "bad-input", field: "winners" }],
    [bo({}), { code: "bad-input", field: "winners[0]" }],
    [bo({ total: 3, patterns: [] }), { code: "bad-input", field: "winners[0].patterns" }],
    [bo({ patterns: ["all-pungs"], multiplier: 2 }), { code: "bad-input", field: "winners[0].multiplier" }],
    [bo({ hand: { ...hand, seat: "south" } }), { code: "bad-input", field: "winners[0].hand.seat" }],
    [bo({ hand: { ...hand, winningTile: "1p" } }), { code: "winning-tile-not-in-hand" }],
    [bo({ patterns: ["dragon-pung"] }), { code: "below-minimum", have: 1, need: 3 }],
    [bo({ total: 3, liable: "Bo" }), { code: "impossible-context", why: "own-seat" }],
    [win("Bo", { player: "Bo", total: 3 }), { code: "impossible-context", why: "own-seat" }],
    [win("Cy", { player: "Bo", total: 3 }, { player: "Di", total: 3 }), { why: "too-many-winners" }],
    [win("Cy", { player: "Di", total: -1 }), { code: "bad-input", field: "total" }],
    [
      { ...BO_WINS, east: "Bo" },
      { code: "impossible-context", field: "east" },
    ],
    [ready("Ann"), { code: "impossible-context", why: "already-ready" }],
    [transfer("Ann", "Bo", 0), { code: "bad-input", field: "amount" }],
    [transfer("wall", "Bo", 1), { code: "bad-input", field: "from" }],
    [transfer("table", "table", 1), { code: "impossible-context", why: "transfer-to-oneself" }],
    [transfer("table", "Bo", 1), { code: "impossible-context", why: "table-short" }],
    [
      { type: "new-game", players: ["A", "A", "B", "C"] },
      { code: "bad-input", why: "repeated-name" },
    ],
  ])("%j throws with its index", (entry, fault) => {
    expect(faultOf(hkos, [ready("Ann"), entry, "not reached"])).toMatchObject({ ...fault, entry: 1 });
  });

  test.each([
    [win("Bo", { player: "Bo", total: 3 }), "from"],
    [bo({ patterns: ["all-pungs"], liable: "Bo" }), "liable"],
    [{ type: "false-win", player: "Bo", from: "Bo" }, "from"],
    [{ type: "instant", player: "Bo", kind: "open-kong", from: "Bo" }, "from"],
  ])("%j is refused in terms of players, since the entry names no seat", (entry, field) => {
    expect(thrownBy(() => play(singapore, [entry])).message).toContain(`${field} names the player themselves`);
  });

  test.each([
    { format: 3 },
    { start: 0.5 },
    { lastRound: "up" },
    { entries: undefined },
    { entries: Array(100_001).fill({ type: "new-game" }) },
    { players: ["", "B", "C", "D"] },
    { players: ["x".repeat(101), "B", "C", "D"] },
    { players: ["nobody", "B", "C", "D"] },
  ])("a faulty game is bad-input with no entry (%#)", (more) => {
    const { code, entry } = thrownBy(() => ledger({ ...gameOf(hkos, []), ...more }, hkos));
    expect([code, entry]).toEqual(["bad-input", undefined]);
  });

  test("a streak ends at 999, and a balance at 2^53", () => {
    expect(play(hkos, Array(999).fill(DRAW)).dealerStreak).toBe(999);
    expect(faultOf(hkos, Array(1000).fill(DRAW))).toMatchObject({ code: "bad-input", entry: 999 });
    const huge = transfer("Ann", "Bo", Number.MAX_SAFE_INTEGER);
    expect(faultOf(hkos, [huge, huge])).toMatchObject({ code: "bad-input", entry: 1 });
  });

  test("only a transfer or a new game may follow the last round", () => {
    const after = (entry) => [[DRAW, DRAW, DRAW, DRAW, entry], { lastRound: "east" }];
    for (const entry of [DRAW, BO_WINS, ready("Bo"), { type: "false-win", player: "Bo", from: "wall" }])
      expect(faultOf(american, ...after(entry))).toMatchObject({ why: "game-finished", entry: 4 });
    expect(play(american, ...after(transfer("Ann", "Bo", 1))).finished).toBe(true);
    expect(play(american, ...after({ type: "new-game" }))).toMatchObject({ finished: false, round: "east" });
  });
});
