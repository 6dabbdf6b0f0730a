// JOKER_HANDS=20000 runs these at a larger size, and JOKER_SEED on other hands.

import { describe, expect, test } from "vitest";
import { withHouseRules } from "../../src/config/index.js";
import { drawnHand, falseWin, instantPayments, readings, score, settle, waits } from "../../src/index.js";
import { randomJokerDeal, writeDeal } from "../support/joker-deals.js";
import { JOKER_GAMES } from "../support/joker-games.js";
import { countIn, heldIn, naiveLiable, naiveNet, naiveReadings, naiveWaits, without } from "../support/naive-jokers.js";
import { seeded, WINDS } from "../support/random-hands.js";

const HANDS = Number(process.env.JOKER_HANDS ?? 80);
const SEED = Number(process.env.JOKER_SEED ?? 20270101);
const SLOW = { timeout: 2000 * HANDS };

/** One hand in forty may have the most jokers that the naive reader can bear. */
function listDeals(game, mostJokers) {
  const random = seeded(SEED);
  return Array.from({ length: HANDS }, (_, place) =>
    randomJokerDeal(random, game, place % 40 ? mostJokers - 1 : mostJokers),
  );
}

function writeReading({ shape, groups }) {
  const written = groups.map(({ tiles, readAs = tiles, winning }) => readAs.join("") + (winning ? "*" : ""));
  return `${shape}: ${written.sort().join(" ")}`;
}

const pointsById = (patterns) => Object.fromEntries(patterns.map(({ id, points }) => [id, points]));

function readingsOf(hand, ruleset) {
  return score(hand, ruleset).reason?.code === "not-a-winning-hand" ? [] : readings(hand, ruleset);
}

function expectToMatchNaive(deal, game) {
  const hand = writeDeal(deal);
  const about = JSON.stringify(hand);
  const naive = naiveReadings(deal, game);
  const found = readingsOf(hand, game.ruleset);
  expect(
    Object.fromEntries(found.map(({ reading, patterns }) => [writeReading(reading), pointsById(patterns)])),
    about,
  ).toEqual(Object.fromEntries(naive.map((reading) => [writeReading(reading), reading.points])));

  const result = score(hand, game.ruleset);
  const pay = ({ total, multiplier }) => game.rate(total) * multiplier;
  const [best] = naive
    .filter(({ uncapped }) => uncapped >= game.minimum)
    .sort(
      (a, b) =>
        pay(b) - pay(a) ||
        b.total - a.total ||
        b.alone - a.alone ||
        b.uncapped - a.uncapped ||
        (a.shape === "incomplete") - (b.shape === "incomplete"),
    );
  if (!best) return expect(result.reason?.code, about).toBe(naive.length > 0 ? "below-minimum" : "not-a-winning-hand");
  const liable = naiveLiable(naive, game);
  const { total, uncapped, multiplier = 1, net, reading } = result;
  expect(
    [total, uncapped, multiplier, reading.shape === "incomplete", result.liable, Object.values(net)],
    about,
  ).toEqual([
    best.total,
    best.uncapped,
    best.multiplier,
    best.shape === "incomplete",
    WINDS[liable[0]],
    naiveNet(best, liable, game),
  ]);
}

describe.each(Object.entries(JOKER_GAMES))("%s", (_, game) => {
  const { ruleset, players } = game;
  const deals = listDeals(game, 5);

  test("the readings, the best of them, liability and payments are those of trying every substitution", SLOW, () => {
    for (const deal of listDeals(game, game.kinds.length > 20 ? 4 : 5)) expectToMatchNaive(deal, game);
  });

  test("the waits are those of trying every substitution", SLOW, () => {
    for (const deal of listDeals(game, game.kinds.length > 20 ? 3 : 4)) {
      const short = { ...deal, concealed: without(deal.concealed, deal.winningTile), events: [] };
      const { winningTile: _tile, from: _from, ...hand } = writeDeal(short);
      expect(
        waits(hand, ruleset).map(({ tile, live }) => [tile, live]),
        JSON.stringify(hand),
      ).toEqual(naiveWaits(short, game).map((tile) => [tile, 4 - countIn(heldIn(short), tile)]));
    }
  });

  test("a joker in place of a concealed natural tile never makes a complete hand incomplete", SLOW, () => {
    const isComplete = (deal) =>
      readingsOf(writeDeal(deal), ruleset).some(({ reading }) => reading.shape !== "incomplete");
    const complete = deals.filter((deal) => countIn(heldIn(deal), "J") < 4 && isComplete(deal));
    expect(complete.length).toBeGreaterThan(HANDS / 5);
    for (const deal of complete) {
      // The first tile is the winning one, which as a joker must be drawn.
      const swaps = deal.concealed.map((_tile, place) => ({
        ...deal,
        concealed: deal.concealed.with(place, "J"),
        ...(place === 0 && { winningTile: "J", from: undefined, events: [] }),
      }));
      expect(swaps.filter((swap) => !isComplete(swap)).map(writeDeal)).toEqual([]);
    }
  });

  test("every reading has each tile once, and says what each joker in a set stands for", SLOW, () => {
    for (const deal of deals) {
      const hand = writeDeal(deal);
      const faults = readingsOf(hand, ruleset).filter(({ reading: { shape, groups, bonus } }) => {
        const winning = groups.filter((group) => group.winning);
        const isShown = ({ kind, tiles, readAs, standsFor }) => {
          if (!tiles.includes("J") || (shape === "incomplete" && kind === "single")) return !readAs && !standsFor;
          const stoodFor = new Set(readAs.filter((_tile, place) => tiles[place] === "J"));
          return (
            !stoodFor.has("J") &&
            tiles.every((tile, place) => tile === "J" || tile === readAs[place]) &&
            standsFor === (stoodFor.size === 1 ? [...stoodFor][0] : undefined)
          );
        };
        return !(
          [...groups.flatMap(({ tiles }) => tiles), ...bonus].sort().join() === heldIn(deal).sort().join() &&
          winning.length === 1 &&
          winning[0].tiles.includes(deal.winningTile) &&
          groups.every(isShown)
        );
      });
      expect(faults, JSON.stringify(hand)).toEqual([]);
    }
  });

  test("in every call, only seated players pay or are paid, and net sums to zero with the table", SLOW, () => {
    const random = seeded(SEED);
    for (const count of [2, 3, 4].filter((seats) => seats >= players - 1)) {
      const seated = WINDS.slice(0, count);
      const payments = {
        draw: 7,
        discarderPaysAll: count === 3,
        selfDrawBonus: 1,
        falseWin: { total: 3, as: "declared" },
      };
      const table = withHouseRules(ruleset, { play: { players: count }, payments });
      for (const deal of listDeals({ ...game, players: count }, 4)) {
        const hand = { ...writeDeal(deal), deposits: random.below(3) * count };
        const { tiles, bonus, seat, from, deposits } = hand;
        const liable = random.pick(["nobody", ...seated.filter((wind) => wind !== seat)]);
        const settlements = [
          score(hand, table),
          settle({ total: 5 + random.below(12), seat, from, deposits, liable, multiplier: 1 + random.below(3) }, table),
          instantPayments({ tiles, bonus, seat }, table),
          falseWin({ seat, from }, table),
          drawnHand({ ready: [seat] }, table),
        ];
        for (const { payments: transfers, pot = [], net } of settlements.filter((each) => each.net)) {
          const sums = { east: 0, south: 0, west: 0, north: 0, ...(pot.length > 0 && { table: 0 }) };
          const moves = [
            ...transfers,
            ...pot.map((entry) => ({ from: "table", to: entry.seat, amount: entry.amount })),
          ];
          for (const move of moves) {
            sums[move.from] -= move.amount;
            sums[move.to] += move.amount;
          }
          const strangers = moves
            .flatMap((move) => [move.from, move.to])
            .filter((party) => ![...seated, "table"].includes(party));
          expect([strangers, net], JSON.stringify(hand)).toEqual([[], sums]);
        }
      }
    }
  });
});
