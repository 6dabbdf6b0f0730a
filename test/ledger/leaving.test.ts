// Hands that go on after a win.

import { expect, test } from "vitest";
import { riichi, sichuan } from "../../rulesets/index.js";
import { gameSchema, withHouseRules } from "../../src/config/index.js";
import { drawnHand, falseWin, instantPayments, nextHand, settle } from "../../src/index.js";
import { net, thrownBy } from "../support/helpers.js";
import { seeded } from "../support/random-hands.js";
import { DRAW, faultOf, gameOf, PLAYERS, play, win } from "./games.js";

const kong = (player, kind = "concealed-kong", from = undefined) => ({ type: "instant", player, kind, from });
const won = (player, from, total = 0) => win(from, { player, total });
const lastNet = (entries) => PLAYERS.map((name) => play(sichuan, entries).history.at(-1).net[name]);

test("a winner is out, pays nothing later, and cannot be named", () => {
  const first = won("Cy", "Ann");
  expect(play(sichuan, [first])).toMatchObject({ out: ["Cy"], dealerNumber: 1, seats: { Ann: "east" } });
  expect(lastNet([first, won("Bo", "wall", 2)])).toEqual([-5, 10, 0, -5]);
  for (const entry of [
    won("Cy", "Bo"),
    won("Bo", "Cy"),
    kong("Cy"),
    kong("Bo", "fed-kong", "Cy"),
    { type: "ready", player: "Cy" },
    { ...DRAW, hands: [{ player: "Cy", total: 1 }] },
  ])
    expect(faultOf(sichuan, [first, entry])).toMatchObject({
      code: "impossible-context",
      why: "out-of-hand",
      entry: 1,
    });
});

test.each([
  ["the first winner", [won("Cy", "Ann"), won("Bo", "Ann"), won("Di", "wall")], "Cy"],
  [
    "the discarder of a tile that several won first",
    [win("Di", { player: "Ann", total: 0 }, { player: "Bo", total: 0 }), DRAW],
    "Di",
  ],
  ["the same player, with no winner", [{ type: "false-win", player: "Bo", from: "wall" }, DRAW], "Ann"],
])("%s deals next", (_, entries, dealer) => {
  expect(play(sichuan, entries)).toMatchObject({
    seats: { [dealer]: "east" },
    out: [],
    dealerNumber: 2,
    dealerStreak: 0,
  });
});

test("when the wall ends, the best wait is paid, and kong money goes back even to those who are out", () => {
  // A full flush on 6p, and on 9p a root too.
  const hand = { tiles: "11234567p 78p 999p" };
  const entries = [
    kong("Di"),
    won("Cy", "Ann"),
    {
      ...DRAW,
      hands: [
        { player: "Bo", hand },
        { player: "Ann", hand: { tiles: "123456789m 1p 258s" } },
      ],
    },
  ];
  expect(lastNet(entries)).toEqual([-8 + 2, 16 + 2, 2, -8 - 6]);
  expect(gameSchema["~standard"].validate(gameOf(sichuan, entries)).issues).toBeUndefined();
});

test("nothing is returned when one player is left", () => {
  const { balances } = play(sichuan, [kong("Ann"), won("Bo", "Cy"), won("Di", "Cy"), won("Cy", "Ann")]);
  expect(balances.Ann).toBe(6 - 1);
});

test("a false winner pays those who are in, returns their kong money and leaves", () => {
  const entries = [kong("Bo", "fed-kong", "Cy"), won("Cy", "Ann"), { type: "false-win", player: "Bo", from: "wall" }];
  expect([lastNet(entries), play(sichuan, entries).out]).toEqual([
    [8, -18, 2, 8],
    ["Cy", "Bo"],
  ]);
});

test("every call leaves out the seats that are out", () => {
  const out = ["west"];
  expect(settle({ total: 1, seat: "east", from: "wall", out }, sichuan).net).toEqual(net(6, -3, 0, -3));
  expect(falseWin({ seat: "east", from: "wall", out }, sichuan).net).toEqual(net(-16, 8, 0, 8));
  expect(instantPayments({ seat: "east", tiles: "(1111m) [2222p@north]", out }, sichuan).net).toEqual(
    net(6, -2, 0, -4),
  );
  expect(drawnHand({ hands: [{ seat: "south", total: 7 }], out }, sichuan).net).toEqual(net(-8, 16, 0, -8));
  expect(
    thrownBy(() => settle({ total: 1, seat: "east", from: "wall", out: ["south", "west", "north"] }, sichuan)).why,
  ).toBe("out-of-hand");
  expect(thrownBy(() => drawnHand({ ready: ["south"] }, sichuan))).toMatchObject({ code: "bad-input", field: "hands" });
});

test("nextHand says who deals, and asks for the discarder when that is who", () => {
  const state = { round: "east", dealerNumber: 4, dealerStreak: 0 };
  expect(nextHand(state, { winners: ["west"] }, sichuan)).toMatchObject({
    dealer: "west",
    round: "south",
    dealerNumber: 1,
  });
  expect(nextHand(state, { winners: [] }, sichuan)).toMatchObject({
    dealer: "east",
    dealerMoves: false,
    dealerStreak: 0,
  });
  expect(nextHand(state, { winners: ["west", "south"], from: "north" }, sichuan).dealer).toBe("north");
  expect(thrownBy(() => nextHand(state, { winners: ["west", "south"] }, sichuan)).field).toBe("from");
});

test("in any game each entry sums to zero, and one who is out gets nothing but refunds", () => {
  let whileOut = 0;
  for (let seed = 0; seed < 60; seed++) {
    const random = seeded(seed);
    const entries = [];
    while (entries.length < 8) {
      const { out } = play(sichuan, entries);
      const [a, b, c] = random.shuffle(PLAYERS.filter((name) => !out.includes(name)));
      const twoWin = c ? win(c, { player: a, total: 1 }, { player: b, total: 2 }) : DRAW;
      const entry = random.pick([
        won(a, b, random.below(4)),
        won(a, "wall", 1),
        twoWin,
        kong(a),
        kong(a, "fed-kong", b),
        { type: "false-win", player: a, from: b },
        { ...DRAW, hands: [{ player: a, total: 2 }] },
      ]);
      entries.push(entry);
      const gains = play(sichuan, entries).history.at(-1).net;
      expect(Object.values(gains).reduce((sum, gain) => sum + gain)).toBe(0);
      const mayRefund = entry.type === "draw" || entry.type === "false-win";
      for (const name of out) expect(mayRefund ? Math.min(gains[name], 0) : gains[name]).toBe(0);
      whileOut += out.length;
    }
  }
  expect(whileOut).toBeGreaterThan(100);
});

test("a shown hand speaks for itself, and only a wait that wins is paid", () => {
  const shown = (tiles) => ({ hands: [{ seat: "south", hand: { tiles } }] });
  const noWait = { ready: ["south"], hands: [...shown("147m 147p 1234567s").hands, { seat: "west", total: 1 }] };
  expect(drawnHand(noWait, sichuan).net).toEqual(net(-2, -2, 6, -2));
  expect(drawnHand(shown("123456789m 1123p"), withHouseRules(sichuan, { tiles: { jokers: 4 } })).net.south).toBe(3);
  expect(drawnHand({ hands: [{ seat: "south", total: 0 }] }, withHouseRules(sichuan, { minimum: 1 })).payments).toEqual(
    [],
  );
  expect(drawnHand(shown("123456m 1123p 111z"), riichi).net.south).toBe(3000);
});

test("where winners leave but do not deal, a dealer who won at any time repeats", () => {
  const table = withHouseRules(sichuan, { play: { winnerDeals: false } });
  expect(play(table, [won("Ann", "Bo"), won("Cy", "Bo"), won("Di", "Bo")]).dealerStreak).toBe(1);
  expect(play(table, [won("Cy", "Bo"), DRAW]).seats.Bo).toBe("east");
});
