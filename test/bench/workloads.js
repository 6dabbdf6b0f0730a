// The hands that are timed, in each contestant's own notation.

import { describeRuleset, formatTiles, parseTiles, score } from "mahjong-scoring";
import { defineCard } from "mahjong-scoring/config";
import { american } from "mahjong-scoring/rulesets";
import {
  limitsOf,
  PLAYING_TILES,
  randomDeal,
  seeded,
  toHand,
  WINDS,
  withoutWinningTile,
  writeTiles,
} from "../support/random-hands.js";

const HAND_COUNT = 10_000;

/** Distinct complete hands: 30% of one suit, 40% with one to three melds, and half self-drawn. */
export function makeDeals(sets, { voidSuit = false, ...limits } = {}) {
  const random = seeded(sets);
  const inSet = PLAYING_TILES.filter((tile) => !limits.lacks?.includes(tile));
  const wholeSuits = [..."mps"].filter((suit) => inSet.includes(`5${suit}`));
  const deals = new Map();
  while (deals.size < HAND_COUNT) {
    const place = deals.size;
    const suit = random.pick(wholeSuits);
    const isInPool = (tile) => (place % 10 < 3 ? tile[1] === suit : !voidSuit || tile[1] !== suit);
    const deal = randomDeal(random, {
      ...limits,
      sets,
      pool: inSet.filter(isInPool),
      melds: Math.floor(place / 10) % 10 < 4 ? 1 + random.below(3) : 0,
      selfDrawn: Math.floor(place / 100) % 2 === 0,
    });
    const { tiles } = toHand(deal);
    if (!deals.has(tiles)) deals.set(tiles, deal);
  }
  return random.shuffle([...deals.values()]);
}

export function completeHands(ruleset) {
  const limits = { ...limitsOf(ruleset, describeRuleset(ruleset).tiles), voidSuit: ruleset.tiles?.voidSuit };
  return makeDeals((ruleset.handSize - 2) / 3, limits).map(toHand);
}

export function toWaitingHand(deal) {
  const { tiles, seat, round } = toHand(withoutWinningTile(deal));
  return { tiles, seat, round };
}

const WALL = PLAYING_TILES.flatMap((tile) => [tile, tile, tile, tile]);

const without = (tiles, taken) => taken.reduce((left, tile) => left.toSpliced(left.indexOf(tile), 1), tiles);

/** One hand in ten is left complete. In the rest, the winning tile and up to three others are drawn afresh. */
function redraw({ concealed, winningTile }, melded, place, random) {
  if (place % 10 === 0) return { concealed, winningTile };
  const kept = random.shuffle(without(concealed, [winningTile])).slice(random.below(4));
  const held = [...kept, ...melded].filter((tile) => PLAYING_TILES.includes(tile));
  const drawn = random.shuffle(without(WALL, held)).slice(0, concealed.length - kept.length);
  return { concealed: [...kept, ...drawn], winningTile: drawn[0] };
}

/** Deals whose winning tile is a discard, which mostly does not win. */
export function makeOffers() {
  const random = seeded(4);
  return makeDeals(4).map((deal, place) => ({
    ...deal,
    ...redraw(
      deal,
      deal.melds.flatMap(({ tiles }) => tiles),
      place,
      random,
    ),
    from: (deal.seat + 1 + random.below(3)) % 4,
  }));
}

/** Distinct concealed hands of 13 tiles. Half are as dealt, and half are complete but for one to five tiles. */
export function makeUnfinished() {
  const random = seeded(13);
  const hands = new Set();
  while (hands.size < HAND_COUNT) {
    const kept = hands.size % 2 === 0 ? 0 : 13 - random.below(5);
    const tiles = random.shuffle(randomDeal(random, { sets: 4 }).concealed).slice(0, kept);
    hands.add(writeTiles([...tiles, ...random.shuffle(without(WALL, tiles))].slice(0, 13)));
  }
  return [...hands];
}

/** Racks of 13 tiles, dealt from the 152 of an American set. */
export function makeRacks() {
  const random = seeded(152);
  const wall = [...WALL, ..."FFFFFFFFJJJJJJJJ"];
  return Array.from({ length: HAND_COUNT }, () => formatTiles(random.shuffle(wall).slice(0, 13)));
}

const suitFirst = (tiles) => writeTiles(tiles).replace(/(\d+)([mpsz])/g, "$2$1");

export function toMajiang(deal) {
  const direction = (from) => " +=-"[(from - deal.seat + 4) % 4];
  const melds = deal.melds.map(({ tiles, from }) => `,${suitFirst(tiles)}${direction(from)}`).join("");
  const short = suitFirst(withoutWinningTile(deal).concealed);
  const last = suitFirst([deal.winningTile]);
  const selfDrawn = deal.from === undefined;
  return {
    waiting: short + melds,
    text: short + (selfDrawn ? last : "") + melds,
    discard: selfDrawn ? null : last + direction(deal.from),
    seat: deal.seat,
    round: deal.round,
  };
}

function takeApart({ tiles }) {
  const exposure = /\[.*?\]/g;
  return { exposures: tiles.match(exposure) ?? [], concealed: parseTiles(tiles.replace(exposure, "")) };
}

/** The hand with one concealed tile exchanged, so that it is no line of the card. */
function spoil(hand, card, random) {
  const { exposures, concealed } = takeApart(hand);
  for (let tries = 0; tries < 100; tries++) {
    const stray = random.pick(PLAYING_TILES);
    const exchanged = concealed.with(random.below(concealed.length), stray);
    const winningTile = exchanged.includes(hand.winningTile) ? hand.winningTile : stray;
    const spoilt = { ...hand, winningTile, tiles: [formatTiles(exchanged), ...exposures].join(" ") };
    if (score(spoilt, card).reason?.code === "not-a-winning-hand") return spoilt;
  }
  throw new Error(`No exchange makes ${hand.tiles} miss the card.`);
}

/** A card of at least 1,000 concrete hands, and distinct hands with jokers and exposures, of which some miss by a tile. */
export function makeCardWork(missesInTen) {
  const lines = describeRuleset(american).patterns;
  const card = defineCard(
    lines.map(({ description, concealed, value }) => `${description} ${concealed ? "C" : "X"}${value}`).join("\n"),
  );
  const random = seeded(1);
  const hands = new Map();
  while (hands.size < HAND_COUNT) {
    const { example, concealed } = random.pick(lines);
    // A line's sample has one group in each word. Unless it has a dragon, renaming its suits gives another hand.
    const suits = random.shuffle([..."mps"]);
    const recolour = (word) =>
      example.tiles.match(/[567]z/) ? word : word.replace(/[mps]/, (suit) => suits["mps".indexOf(suit)]);
    let jokers = example.tiles.split("J").length - 1;
    const words = example.tiles.split(" ").map(recolour);
    const groups = words.map((word) => {
      const size = word.replace(/[a-z]/, "").length;
      if (size < 3 || word.includes("J")) return word;
      const swapped = Math.min(random.below(size), 8 - jokers);
      jokers += swapped;
      const set = `${word.slice(swapped)} ${"J".repeat(swapped)}`.trim();
      return !concealed && !example.tiles.includes("J") && random.chance(0.3) ? `[${set}]` : set;
    });
    const loose = groups.filter((group) => !/^[[J]/.test(group));
    if (loose.length === 0) continue;
    const winningTile = random.pick(loose).match(/\d[a-z]|F/)[0];
    const tiles = groups.join(" ");
    hands.set(tiles, { tiles, winningTile, from: hands.size % 2 ? "wall" : WINDS[0], seat: WINDS[1] });
  }
  const mixed = [...hands.values()].map((hand, place) => (place % 10 < missesInTen ? spoil(hand, card, random) : hand));
  return { card, hands: random.shuffle(mixed) };
}

/** That card, and hands of it with a discard that mostly does not win. */
export function makeCardOffers() {
  const random = seeded(5);
  const { card, hands } = makeCardWork(0);
  const offers = hands.map((hand, place) => {
    const { exposures, concealed: whole } = takeApart(hand);
    const melded = parseTiles(exposures.join(" ").replace(/[[\]]/g, ""));
    const { concealed, winningTile } = redraw(
      { concealed: whole, winningTile: hand.winningTile },
      melded,
      place,
      random,
    );
    const tiles = [formatTiles(without(concealed, [winningTile])), ...exposures].join(" ");
    return { hand: { tiles, seat: hand.seat }, offer: { tile: winningTile, from: WINDS[0] } };
  });
  return { card, offers };
}
