// Hands with jokers: those of an ordinary Malaysian game, and the slowest that there are.

import { score } from "mahjong-scoring";
import { withHouseRules } from "mahjong-scoring/config";
import { malaysian, singapore } from "mahjong-scoring/rulesets";
import { PLAYING_TILES, randomDeal, seeded, WINDS, writeTiles } from "../support/random-hands.js";
import { cpuMilliseconds, median } from "./measure.js";

const HAND_COUNT = 10_000;
const DOTS = PLAYING_TILES.filter((tile) => tile[1] === "p");
const DOTS_AND_HONOURS = PLAYING_TILES.filter((tile) => "pz".includes(tile[1]));
const BONUS_TILES = "1f 2f 3f 4f 5f 6f 7f 8f 1a 2a 3a 4a H H H H".split(" ");
/** The chance that one of three players comes to hold a given tile, if the wall is played to its end. */
const OWN_SHARE = 1 / 3;

function write(tiles) {
  return writeTiles(tiles.filter((tile) => tile !== "J")) + tiles.filter((tile) => tile === "J").join("");
}

function toHand(concealed, melds, winningTile, selfDrawn, bonus) {
  const tiles = [write(concealed), ...melds.map((meld) => `[${write(meld)}@${WINDS[0]}]`)].join(" ");
  return { tiles, winningTile, from: selfDrawn || winningTile === "J" ? "wall" : WINDS[2], seat: WINDS[1], bonus };
}

/** Distinct complete hands, 30% of dots alone and 40% with melds. Each joker and bonus tile is held one time in three. */
export function malaysianHands() {
  const random = seeded(3);
  const hands = new Map();
  while (hands.size < HAND_COUNT) {
    const deal = randomDeal(random, {
      sets: 4,
      pool: hands.size % 10 < 3 ? DOTS : DOTS_AND_HONOURS,
      melds: Math.floor(hands.size / 10) % 10 < 4 ? 1 + random.below(3) : 0,
    });
    const melds = deal.melds.map(({ tiles }) => tiles);
    // The first tile of a meld is the discard that was claimed.
    const places = [
      ...deal.concealed.map((_, place) => [deal.concealed, place]),
      ...melds.flatMap((meld) => [1, 2].map((place) => [meld, place])),
    ];
    const jokers = [..."JJJJ"].filter(() => random.chance(OWN_SHARE)).length;
    for (const [tiles, place] of random.shuffle(places).slice(0, jokers)) tiles[place] = "J";
    const bonus = BONUS_TILES.filter(() => random.chance(OWN_SHARE))
      .join("")
      .replace(/([fa])(?=\d\1)/g, "");
    const hand = toHand(deal.concealed, melds, random.pick(deal.concealed), random.chance(0.5), bonus);
    hands.set(`${hand.tiles} ${hand.winningTile}`, hand);
  }
  return random.shuffle([...hands.values()]);
}

/** Every choice of so many from these tiles, with at most four of each. */
function everyChoice([tile, ...others], size) {
  if (tile === undefined) return size === 0 ? [[]] : [];
  return [0, 1, 2, 3, 4]
    .filter((copies) => copies <= size)
    .flatMap((copies) => everyChoice(others, size - copies).map((rest) => [...Array(copies).fill(tile), ...rest]));
}

/** Every concealed hand of ten dots and four jokers. It is won on a joker, which can lie in the most places. */
function worstHands() {
  return everyChoice(DOTS, 10).map((dots) => toHand([...dots, ..."JJJJ"], [], "J", true));
}

function millisecondsFor(hand, ruleset, clock) {
  const start = clock();
  if (score(hand, ruleset).reason?.code === "bad-input") throw new Error(`${hand.tiles} was not read.`);
  return clock() - start;
}

/** One timing of each hand finds the slow ones, and those are timed again, so that a pause does not pick the slowest. */
function slowestOf(hands, ruleset) {
  const timeAgain = (hand) => median(Array.from({ length: 5 }, () => millisecondsFor(hand, ruleset, cpuMilliseconds)));
  return hands
    .map((hand) => ({ hand, time: millisecondsFor(hand, ruleset, () => performance.now()) }))
    .sort((a, b) => b.time - a.time)
    .slice(0, 200)
    .map(({ hand }) => ({ hand, time: timeAgain(hand) }))
    .reduce((slowest, each) => (each.time > slowest.time ? each : slowest));
}

export function jokers() {
  const hands = worstHands();
  const tables = {
    malaysian,
    "singapore, fei and instant-limit-hands": withHouseRules(singapore, { variants: ["fei", "instant-limit-hands"] }),
  };
  console.table(
    Object.entries(tables).map(([name, ruleset]) => {
      const { hand, time } = slowestOf(hands, ruleset);
      return {
        ruleset: name,
        hands: hands.length,
        slowest: hand.tiles,
        ms: Number(time.toPrecision(2)),
      };
    }),
  );
}
