import { expect, test } from "vitest";
import { chineseOfficial } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { score } from "../../src/index.js";
import { seeded, WINDS } from "../support/random-hands.js";
import { randomDeal, randomHouse, toHand } from "./deals.js";
import { naiveScore } from "./naive.js";
import { FAN_IDS } from "./naive-table.js";

const HANDS = Number(process.env.NAIVE_HANDS ?? 2000);
const HANDS_A_TABLE = 100;

function outcomeOf({ valid, total, net, reason, score: nearest }) {
  if (valid) return { total, net: WINDS.map((wind) => net[wind]) };
  return nearest ? { code: reason.code, total: nearest.total, have: reason.have } : { code: reason.code };
}

test("a naive scorer agrees on hands that reach every fan and shape, with variants and house rules", {
  timeout: 120_000 + 20 * HANDS,
}, () => {
  const random = seeded(81);
  const [fan, shapes, codes] = [new Set(), new Set(), new Set()];
  for (let table = 0; table < HANDS / HANDS_A_TABLE; table++) {
    const house = table % 3 === 0 ? {} : randomHouse(random);
    const ruleset = table % 3 === 0 ? chineseOfficial : withHouseRules(chineseOfficial, house);
    for (let played = 0; played < HANDS_A_TABLE; played++) {
      const deal = randomDeal(random);
      const hand = toHand(deal);
      const result = score(hand, ruleset);
      const { breakdowns, ...expected } = naiveScore(deal, house);
      const { patterns } = result.score ?? result;
      const label = JSON.stringify({ hand, house });
      expect(outcomeOf(result), label).toEqual(expected);
      if (patterns)
        expect(breakdowns, label).toContainEqual(Object.fromEntries(patterns.map(({ id, points }) => [id, points])));
      if (result.valid) shapes.add(result.reading.shape);
      else codes.add(result.reason.code);
      for (const { id } of result.patterns ?? []) fan.add(id);
    }
  }
  expect(FAN_IDS.filter((id) => !fan.has(id))).toEqual([]);
  expect(shapes).toEqual(new Set(["standard", ...Object.keys(chineseOfficial.shapes)]));
  expect(codes).toEqual(new Set(["not-a-winning-hand", "below-minimum"]));
});

test("the ruleset lists the fan in the order that breaks ties", () => {
  expect(chineseOfficial.patterns.map(({ id }) => id)).toEqual(FAN_IDS);
});
