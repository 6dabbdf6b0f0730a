import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { hkos, riichi, rulesets, singapore, taiwaneseClub } from "../../rulesets/index.js";
import { gameSchema, withHouseRules } from "../../src/config/index.js";
import { deepFreeze } from "../../src/data/freeze.js";
import { listDebts } from "../../src/game/ledger/debts.js";
import { ledger, ScoringError, score, scorePatterns } from "../../src/index.js";
import { completeHands, SEEDED } from "../support/arbitraries.js";
import { throughJson } from "../support/helpers.js";
import { seeded } from "../support/random-hands.js";

const TABLES = [
  ...rulesets,
  withHouseRules(hkos, { id: "two players", play: { players: 2 }, stake: 3 }),
  withHouseRules(taiwaneseClub, { id: "three and a kitty", variants: ["kitty"], play: { players: 3 } }),
  withHouseRules(singapore, { id: "a multiplier", variants: ["thirteen-wonders-double", "feeder-pays-kong"] }),
  withHouseRules(riichi, { id: "counters to every winner", variants: ["ema-2016"] }),
];
const NAMES = ["Ann", "__proto__", "east", "7", "志明", "toString"];

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);

function randomEntry(random, seated, ruleset) {
  const [player, other, third] = random.shuffle(seated);
  const winner = (name) => ({
    player: name,
    liable: random.chance(0.2) ? random.pick(seated) : undefined,
    fu: 30,
    ...(random.chance(0.7)
      ? { total: random.below(9), multiplier: 1 + random.below(2) }
      : { patterns: [random.pick(ruleset.patterns).id], closed: true }),
  });
  const party = () => (random.chance(0.3) ? "table" : random.pick(NAMES));
  return random.pick([
    { type: "win", from: random.pick([other, "wall"]), winners: [winner(player)] },
    { type: "win", from: other, winners: [winner(player), winner(third)] },
    { type: "draw", ready: [player], aborted: random.chance(0.2) },
    { type: "false-win", player, from: other },
    { type: "instant", player, kind: random.pick(Object.keys(ruleset.payments.instant ?? {})), from: other },
    { type: "ready", player },
    { type: "transfer", from: party(), to: party(), amount: 1 + random.below(1500) },
    random.chance(0.3) && { type: "new-game", players: random.shuffle(NAMES).slice(0, seated.length) },
  ]);
}

/** Entries are drawn blindly, and kept if the ledger takes them. One that it refuses must be the one that it blames. */
function randomGame(random, ruleset) {
  let seated = NAMES.slice(0, ruleset.play?.players ?? 4);
  const game = { players: seated, start: random.pick([0, 25_000]), lastRound: "east", entries: [] };
  for (let tries = 0; tries < 30; tries++) {
    const entry = randomEntry(random, seated, ruleset);
    try {
      ledger({ ...game, entries: [...game.entries, entry] }, ruleset);
    } catch (error) {
      if (error instanceof ScoringError && error.entry === game.entries.length) continue;
      throw error;
    }
    game.entries.push(entry);
    seated = entry.players ?? seated;
  }
  return deepFreeze(game);
}

describe.each(TABLES.map((ruleset) => [ruleset.id, ruleset]))("%s", (_, ruleset) => {
  const games = Array.from({ length: 15 }, (_, seed) => randomGame(seeded(SEEDED.seed + seed), ruleset));

  test("ticking a scored hand's patterns gives its total and net", () => {
    let wins = 0;
    const check = (hand) => {
      const result = score(hand, ruleset);
      if (!result.valid) return;
      wins++;
      const { seat, from, round, dealer, dealerStreak, counters, deposits } = hand;
      const { liable, jokerless, fu, total, net } = result;
      const context = { seat, from, round, dealer, dealerStreak, counters, deposits, liable, jokerless, fu };
      const patterns = Object.fromEntries(result.patterns.map(({ id, count }) => [id, count]));
      const closed = !result.reading.groups.some(({ claimed }) => claimed);
      expect(scorePatterns({ ...context, patterns, closed }, ruleset)).toMatchObject({ total, net });
    };
    fc.assert(fc.property(completeHands(ruleset), check), SEEDED);
    expect(wins).toBeGreaterThan(10);
  });

  test("balances and the table sum to the opening balances after every entry", () => {
    expect(sum(games.map(({ entries }) => entries.length))).toBeGreaterThan(100);
    for (const game of games) {
      for (let count = 0; count <= game.entries.length; count++) {
        const { balances, table } = ledger({ ...game, entries: game.entries.slice(0, count) }, ruleset);
        expect(sum(Object.values(balances)) + table).toBe(game.start * Object.keys(balances).length);
        expect(table).toBeGreaterThanOrEqual(0);
      }
    }
  });

  test("the history adds up to the balances, and paying the debts brings everybody back to start", () => {
    for (const game of games) {
      // A new game takes the leftovers of a finished one into the history.
      const closed = { ...game, entries: [...game.entries, { type: "new-game" }] };
      const { balances, table, history, debts } = ledger(closed, ruleset);
      const total = (side, name) => sum(debts.filter((debt) => debt[side] === name).map(({ amount }) => amount));
      for (const [name, balance] of Object.entries(balances)) {
        expect(game.start + sum(history.map(({ net }) => (Object.hasOwn(net, name) ? net[name] : 0)))).toBe(balance);
        expect(total("from", name)).toBe(Math.max(0, game.start - balance));
        expect(total("to", name)).toBe(Math.max(0, balance - game.start));
      }
      expect(total("to", "table")).toBe(table);
    }
  });

  test("a game's first entries give the same history whatever follows", () => {
    for (const game of games) {
      const count = game.entries.length >> 1;
      const { history } = ledger({ ...game, entries: game.entries.slice(0, count) }, ruleset);
      expect(ledger(game, ruleset).history.slice(0, count)).toEqual(history);
    }
  });

  test("a game, its ruleset and its ledger survive JSON", () => {
    for (const game of games) {
      const folded = ledger(game, ruleset);
      const { value } = gameSchema["~standard"].validate(throughJson(game));
      expect(value).toEqual(game);
      expect(throughJson(ledger(value, game === games[0] ? throughJson(ruleset) : ruleset))).toEqual(folded);
    }
  });
});

/** Tries every way to hand the first party's gain to one on the other side. */
function fewestTransfers([first, ...rest]) {
  if (first === undefined) return 0;
  if (first === 0) return fewestTransfers(rest);
  const counts = rest.map((gain, place) =>
    gain * first < 0 ? 1 + fewestTransfers(rest.with(place, gain + first)) : Infinity,
  );
  return Math.min(...counts);
}

test("the debts are as few as can be for nine parties, fewer than the parties for more, and in order", () => {
  const check = (some) => {
    const gains = [...some, 0 - sum(some)];
    const debts = listDebts(gains.map((gain, name) => ({ name, gain })));
    if (gains.length <= 9) expect(debts.length).toBe(fewestTransfers(gains));
    else expect(debts.length).toBeLessThan(gains.length);
    expect(debts).toEqual(debts.toSorted((a, b) => a.from - b.from || a.to - b.to));
    for (const { from, to, amount } of debts) {
      gains[from] += amount;
      gains[to] -= amount;
    }
    expect(gains.filter(Boolean)).toEqual([]);
  };
  for (const length of [{ maxLength: 8 }, { minLength: 9, maxLength: 30 }])
    fc.assert(fc.property(fc.array(fc.integer({ min: -9, max: 9 }), length), check), SEEDED);
});
