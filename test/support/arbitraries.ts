import fc from "fast-check";
import { describeRuleset, parseTiles } from "../../src/index.js";
import { limitsOf, PLAYING_TILES, randomDeal, seeded, toHand, WINDS } from "./random-hands.js";

export const SEEDED = { seed: 20270101, numRuns: 200 };

/** Narrow pools make the hands that have several readings and many patterns. */
const POOLS = [/./, /m/, /[pz]/, /[19].|z/, /[2-5][mps]/, /[1-5]s|[567]z/].map((kinds) =>
  PLAYING_TILES.filter((tile) => kinds.test(tile)),
);

/** The seats at a ruleset's table. */
export const seatsOf = (ruleset) => WINDS.slice(0, ruleset.play?.players);

/** Swaps one concealed tile that is not the winning tile, if there is one that `fits`. */
function swapOne(deal, random, fits, swap) {
  const places = deal.concealed.flatMap((tile, place) => (tile !== deal.winningTile && fits(tile) ? [place] : []));
  if (places.length === 0) return [];
  return deal.concealed.splice(random.pick(places), 1).map(swap);
}

/** The kinds of hand in a set that lacks some tiles, or in which a player must. */
function poolsOf({ tiles }) {
  if (!tiles?.without) return POOLS;
  const kinds = tiles.voidSuit ? [/p/, /[mp]/, /[ps]/, /[189][ms]/, /[2-5][ms]/] : [/p/, /[pz]/, /[19]p|z/];
  return kinds.map((some) => PLAYING_TILES.filter((tile) => some.test(tile)));
}

function standardHand(random, ruleset, { tiles, bonusTiles, jokers }) {
  const sets = (ruleset.handSize - 2) / 3;
  const melds = random.chance(0.5) ? 0 : random.below(sets + 1);
  const deal = randomDeal(random, {
    sets,
    pool: random.pick(poolsOf(ruleset)),
    melds,
    kongShare: 0.25,
    selfDrawn: random.chance(0.5),
    ...limitsOf(ruleset, tiles),
  });
  const swapped = [
    ...Array.from({ length: jokers > 0 ? random.below(3) : 0 }, () =>
      swapOne(
        deal,
        random,
        () => true,
        () => "J",
      ),
    ).flat(),
    ...(ruleset.tiles?.redFives && random.chance(0.5)
      ? swapOne(
          deal,
          random,
          (tile) => /5[mps]/.test(tile),
          (tile) => `0${tile[1]}`,
        )
      : []),
  ];
  const hand = toHand(deal);
  const held = [...deal.concealed, ...deal.melds.flatMap((meld) => meld.tiles)];
  return {
    ...hand,
    tiles: [...swapped, hand.tiles].join(" "),
    bonus: bonusTiles.filter((tile) => tile !== "J" && !held.includes(tile) && random.chance(0.2)),
    dealerStreak: random.pick([0, 0, 2]),
    counters: random.pick([0, 0, 2]),
    events: random.chance(0.1) ? ["last-tile"] : [],
  };
}

/** Complete hands of a ruleset: random standard ones, and its patterns' examples for the rarer shapes and events. */
export function completeHands(ruleset) {
  const described = describeRuleset(ruleset);
  const examples = described.patterns.filter(({ on }) => on).map(({ example }) => example);
  return fc.integer().map((seed) => {
    const random = seeded(seed);
    if (!ruleset.card && random.chance(0.8)) return standardHand(random, ruleset, described);
    const example = random.pick(examples);
    return ruleset.card ? { ...example, from: random.pick(["wall", ...WINDS.slice(1)]) } : example;
  });
}

/** A hand's concealed tiles as ids, and its melds as written. */
export function takeApart({ tiles }) {
  const meld = /[[(].*?[\])]/g;
  return { loose: parseTiles(tiles.replace(meld, "")), melds: tiles.match(meld) ?? [] };
}
