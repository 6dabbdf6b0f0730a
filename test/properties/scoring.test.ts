import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { rulesets } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { deepFreeze } from "../../src/data/freeze.js";
import {
  compare,
  describeRuleset,
  explain,
  fromIndex,
  parseTiles,
  readings,
  score,
  settle,
  validateWin,
  waits,
} from "../../src/index.js";
import { completeHands, SEEDED, seatsOf, takeApart } from "../support/arbitraries.js";
import { objectsIn, throughJson } from "../support/helpers.js";
import { without } from "../support/naive.js";
import { seeded } from "../support/random-hands.js";

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const NAME_A_SUIT = ["jade", "ruby", "diamond", "sapphire", "pure-green", "all-green", "reversible-tiles"];

describe.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))("%s", (_, ruleset) => {
  const hands = completeHands(ruleset);
  const forAll = (check) =>
    fc.assert(
      fc.property(hands, fc.integer(), (hand, seed) => void check(hand, seeded(seed))),
      SEEDED,
    );
  const forWins = (check) => {
    let wins = 0;
    forAll((hand, random) => {
      const result = score(hand, ruleset);
      if (!result.valid) return;
      wins++;
      check(hand, result, random);
    });
    expect(wins).toBeGreaterThan(SEEDED.numRuns / 2);
  };

  test("every reading holds exactly the hand's tiles, and one group holds the winning tile", () =>
    forAll((hand) => {
      const all = readings(hand, ruleset);
      expect(all).not.toEqual([]);
      const held = parseTiles(hand.tiles);
      // Four fives of a suit include the red one.
      for (const five of ruleset.tiles?.redFives ? ["5m", "5p", "5s"] : [])
        if (held.filter((tile) => tile === five).length === 4) held[held.indexOf(five)] = five.replace("5", "0");
      for (const { reading } of all) {
        expect(reading.groups.flatMap(({ tiles }) => tiles).sort()).toEqual(held.sort());
        const winning = reading.groups
          .filter((group) => group.winning)
          .map(({ tiles }) => tiles.includes(hand.winningTile));
        expect(winning).toEqual(reading.shape === "flower-win" ? [] : [true]);
      }
    }));

  test("the order and spacing of tiles never change a result", () =>
    forAll((hand, random) => {
      const { loose, melds } = takeApart(hand);
      const tiles = [...melds, ...random.shuffle(loose)].join(random.pick(["", " ", ", ", "\t", " | "]));
      expect(score({ ...hand, tiles }, ruleset)).toEqual(score(hand, ruleset));
    }));

  // A set with one suit has no other to rename it to.
  test.runIf(!ruleset.tiles?.without)("renaming the suits changes no score, where no row names a suit", () => {
    const named = ruleset.patterns.filter(({ id }) => NAME_A_SUIT.includes(id)).map(({ id }) => [id, false]);
    const neutral = withHouseRules(ruleset, { patterns: Object.fromEntries(named) });
    const next = { m: "p", p: "s", s: "m" };
    const rename = (text) => text.replace(/(?<=\d)[mps]/g, (suit) => next[suit]);
    const summary = (result) => [result.net, (result.score ?? result).patterns?.map(({ id, points }) => [id, points])];
    forAll((hand) => {
      // On a card each dragon belongs to a suit.
      fc.pre(!(ruleset.card && /[567]z/.test(hand.tiles)));
      const fields = ["tiles", "winningTile", "indicators", "hiddenIndicators"].filter((field) => hand[field]);
      const renamed = { ...hand, ...Object.fromEntries(fields.map((field) => [field, rename(hand[field])])) };
      expect(summary(score(renamed, neutral))).toEqual(summary(score(hand, neutral)));
    });
  });

  test("the chosen reading is the best legal one, and its figures agree", () => {
    const { minimum, cap, patterns } = describeRuleset(ruleset);
    forWins((hand, result) => {
      const all = readings(hand, ruleset);
      const { legal, ...best } = all[0];
      expect(legal).toBe(true);
      expect(result).toMatchObject(best);
      for (const other of all.filter((each) => each.legal)) expect(result.total).toBeGreaterThanOrEqual(other.total);
      expect(sum(result.patterns.map(({ points }) => points))).toBe(result.uncapped);
      const described = ({ id }) => patterns.find((pattern) => pattern.id === id);
      const passesCap = cap === null || result.patterns.some((each) => described(each).displaces);
      expect(result.total).toBe(passesCap ? result.uncapped : Math.min(result.uncapped, cap));
      const qualifies = (each) => described(each).qualifies;
      const counted = sum(result.patterns.filter((each) => qualifies(each) !== "never").map(({ points }) => points));
      if (result.reading.shape !== "flower-win")
        expect(counted).toBeGreaterThanOrEqual(minimum[hand.round ?? "east"] ?? minimum);
    });
  });

  test("payments are positive whole numbers, and liability never changes what the winner collects", () =>
    forWins((hand, result, random) => {
      for (const { amount } of result.payments) expect(Number.isSafeInteger(amount) && amount > 0).toBe(true);
      expect(sum(Object.values(result.net))).toBe(0);
      expect(result.net[hand.seat]).toBe(sum(result.payments.map(({ amount }) => amount)));
      const liable = random.pick(seatsOf(ruleset).filter((wind) => wind !== hand.seat));
      const collected = result.net[hand.seat];
      const { net } = score({ ...hand, liable }, ruleset);
      const payers = ruleset.payments.halfLiability && hand.from !== "wall" ? new Set([liable, hand.from]) : [liable];
      const othersPay = (seatsOf(ruleset).length - 2) * Math.min(ruleset.payments.par ?? 0, result.total);
      expect([net[hand.seat], sum([...payers].map((payer) => net[payer]))]).toEqual([collected, othersPay - collected]);
      expect(score({ ...hand, liable: "nobody" }, ruleset).net[hand.seat]).toBe(collected);
    }));

  test("settle agrees with score", () =>
    forWins(({ seat, from, round, dealerStreak, counters }, { total, fu, tier, liable, jokerless, payments, net }) => {
      expect(settle({ total, fu, seat, from, round, dealerStreak, counters, liable, jokerless }, ruleset)).toEqual({
        payments,
        net,
        liable,
        tier,
      });
    }));

  test("a stake scales every payment", () => {
    const staked = withHouseRules(ruleset, { stake: 35 });
    forWins((hand, { payments }) => {
      expect(score(hand, staked).payments).toEqual(
        payments.map((payment) => ({ ...payment, amount: 35 * payment.amount })),
      );
    });
  });

  test("a JSON round trip, a structured clone and empty house rules change nothing", () => {
    const copies = [throughJson(ruleset), structuredClone(ruleset), withHouseRules(ruleset, { id: ruleset.id })];
    forAll((hand) => {
      const result = score(hand, ruleset);
      for (const copy of copies) expect(score(throughJson(hand), copy)).toEqual(result);
      expect(throughJson(result)).toStrictEqual(result);
      expect(explain(throughJson(result))).toBe(explain(result));
    });
  });

  test("no call changes its arguments, and results share nothing", () =>
    forAll((hand) => {
      // A write to a frozen argument would throw, or come back as a refusal.
      const frozen = deepFreeze(structuredClone(hand));
      const results = [
        score(frozen, ruleset),
        validateWin(frozen, ruleset).result,
        compare(frozen, [ruleset])[0].result,
      ];
      expect(results).toEqual(Array(3).fill(score(hand, ruleset)));
      const objects = [frozen, ...results].flatMap(objectsIn);
      expect(new Set(objects).size).toBe(objects.length);
    }));

  test("configuring never changes the original, so two tables never affect each other", () => {
    const before = throughJson(ruleset);
    const reference = throughJson(ruleset);
    const ids = ruleset.patterns.map(({ id }) => id);
    const tables = [1, 2, 3].map((value) =>
      withHouseRules(ruleset, { minimum: value, cap: 9, patterns: { [ids[value]]: value, [ids[0]]: false } }),
    );
    forAll((hand) => {
      for (const table of tables) score(hand, table);
      expect(score(hand, ruleset)).toEqual(score(hand, reference));
    });
    expect(ruleset).toEqual(before);
  });

  test("a tile is a wait exactly when adding it completes the hand", () => {
    const candidates = Array.from({ length: 48 }, (_, index) => fromIndex(index)).filter((tile) => !/[fa]/.test(tile));
    const property = fc.property(hands, fc.integer(), (hand, seed) => {
      const { loose, melds } = takeApart(hand);
      fc.pre(!hand.winningTile.endsWith("f"));
      const short = [...without(loose, [seeded(seed).pick(loose)]), ...melds];
      const completes = (tile) => {
        const result = score(
          { tiles: [...short, tile], winningTile: tile, from: "wall", seat: hand.seat, round: "east" },
          ruleset,
        );
        const { reading } = result.score ?? result;
        // A win on an incomplete hand makes no wait, and the complete reading would have come first.
        return reading !== undefined && ruleset.shapes?.[reading.shape]?.kind !== "any";
      };
      expect(waits({ tiles: short, seat: hand.seat }, ruleset).map(({ tile }) => tile)).toEqual(
        candidates.filter(completes),
      );
    });
    fc.assert(property, SEEDED);
  });
});
