import fc from "fast-check";
import { describeRuleset, parseTiles } from "../../src/index.js";
import { PLAYING_TILES, randomDeal, seeded, toHand, WINDS } from "./random-hands.js";

export const SEEDED = { seed: 20270101, numRuns: 200 };

/** Narrow pools make the hands that have several readings and many patterns. */
const POOLS = [/./, /m/, /[pz]/, /[19].|z/, /[2-5][mps]/, /[1-5]s|[567]z/].map((kinds) =>
  PLAYING_TILES.filter((tile) => kinds.test(tile)),
);

function standardHand(random, ruleset) {
  const sets = (ruleset.handSize - 2) / 3;
  const melds = random.chance(0.5) ? 0 : random.below(sets + 1);
  const deal = randomDeal(random, {
    sets,
    pool: random.pick(POOLS),
    melds,
    kongShare: 0.25,
    selfDrawn: random.chance(0.5),
  });
  const bonus = [..."12345678"].filter(() => random.chance(0.2)).map((digit) => `${digit}f`);
  return {
    ...toHand(deal),
    bonus,
    dealerStreak: random.pick([0, 0, 2]),
    events: random.chance(0.1) ? ["last-tile"] : [],
  };
}

/** Complete hands of a ruleset: random standard ones, and its patterns' examples for the rarer shapes and events. */
export function completeHands(ruleset) {
  const examples = describeRuleset(ruleset)
    .patterns.filter(({ on }) => on)
    .map(({ example }) => example);
  return fc.integer().map((seed) => {
    const random = seeded(seed);
    if (!ruleset.card && random.chance(0.8)) return standardHand(random, ruleset);
    const example = random.pick(examples);
    return ruleset.card ? { ...example, from: random.pick(["wall", ...WINDS.slice(1)]) } : example;
  });
}

/** A hand's concealed tiles as ids, and its melds as written. */
export function takeApart({ tiles }) {
  const meld = /[[(].*?[\])]/g;
  return { loose: parseTiles(tiles.replace(meld, "")), melds: tiles.match(meld) ?? [] };
}
