// Tables with jokers, each written twice: as a ruleset, and as plain functions for the naive reader.

import { malaysian, singapore } from "../../rulesets/index.js";
import { defineRuleset, withHouseRules } from "../../src/config/index.js";
import { countIn, isHonour } from "./naive-jokers.js";
import { PLAYING_TILES } from "./random-hands.js";

const tilesLike = (pattern) => PLAYING_TILES.filter((tile) => pattern.test(tile));
const countLike = (tiles, pattern) => tiles.filter((tile) => pattern.test(tile)).length;
const [DRAGON, WIND, ORPHAN] = [/[567]z/, /[1-4]z/, /[19].|z/];
const suitsOf = ({ tiles }) => new Set(tiles.filter((tile) => !isHonour(tile)).map((tile) => tile[1])).size;
const only = (pattern) => (hand) => countLike(hand.tiles, pattern) === hand.tiles.length;
const pungsOf = (pattern) => (hand) => countLike(hand.pungs, pattern);
const bonusOf = (pattern) => (hand) => countLike(hand.bonus, pattern);
const event = (name) => (hand) => hand.events.includes(name);
const always = () => true;

const fullFlush = (hand) => suitsOf(hand) === 1 && !hand.tiles.some(isHonour);
const halfFlush = (hand) => suitsOf(hand) === 1 && hand.tiles.some(isHonour);
const allPungs = (hand) => hand.shape === "standard" && hand.chows === 0;
const smallDragons = (hand) => pungsOf(DRAGON)(hand) === 2 && DRAGON.test(hand.pair);
const smallWinds = (hand) => pungsOf(WIND)(hand) === 3 && WIND.test(hand.pair);
const seatWind = (hand) => hand.pungs.includes(`${hand.seat + 1}z`);
const seatFlowers = (hand) => countIn(hand.bonus, `${hand.seat + 1}f`) + countIn(hand.bonus, `${hand.seat + 5}f`);
const flowerSets = (hand) => (bonusOf(/[1-4]f/)(hand) === 4) + (bonusOf(/[5-8]f/)(hand) === 4);
const hiddenTreasure = (hand) => hand.concealedPungs === 4 && hand.selfDrawn;
const nineGates = (hand) =>
  hand.melds.length === 0 &&
  fullFlush(hand) &&
  [3, 1, 1, 1, 1, 1, 1, 1, 3].every((least, rank) => countIn(hand.tiles, rank + 1 + hand.tiles[0][1]) >= least);
const winsAtOnce = (pattern, pungs) => (hand) =>
  pungsOf(pattern)(hand) === pungs &&
  (hand.shape !== "incomplete" || hand.selfDrawn || countLike(hand.winning.tiles, pattern) === 3);

const lastPungOf = (pattern, pungs) => (set, shown) =>
  pattern.test(set.tiles[0]) && shown.filter(({ tiles }) => pattern.test(tiles[0])).length >= pungs - 1;
const fourthOfASuit = ({ tiles: [tile] }, shown) =>
  !isHonour(tile) && shown.filter(({ tiles }) => tiles[0][1] === tile[1]).length >= 3;

const SHAPES = {
  standard: { kind: "standard" },
  "seven-pairs": { kind: "pairs" },
  "thirteen-orphans": { kind: "singles", listed: tilesLike(ORPHAN) },
};
const FLOWERS_AND_ANIMALS = "1f 2f 3f 4f 5f 6f 7f 8f 1a 2a 3a 4a".split(" ");

const MALAYSIAN = {
  ruleset: withHouseRules(malaysian, { patterns: { "seven-pairs": true } }),
  kinds: tilesLike(/[pz]/),
  bonus: [...FLOWERS_AND_ANIMALS, ..."HHHH"],
  setsJokersAside: true,
  players: 3,
  minimum: 5,
  cap: 10,
  rate: (total) => (total >= 10 ? 20 : Math.max(1, total)),
  liability: [lastPungOf(DRAGON, 3), lastPungOf(WIND, 4)],
  shapes: SHAPES,
  rows: [
    ["thirteen-orphans", "limit", always, { shape: "thirteen-orphans" }],
    ["big-four-winds", "limit", (hand) => pungsOf(WIND)(hand) === 4],
    ["small-four-winds", "limit", smallWinds],
    ["big-three-dragons", "limit", (hand) => pungsOf(DRAGON)(hand) === 3],
    ["four-kongs", "limit", (hand) => hand.kongs === 4],
    ["all-honours", "limit", only(/z/)],
    ["nine-gates", "limit", nineGates],
    ["four-concealed-pungs", "limit", hiddenTreasure],
    ["last-tile", "limit", (hand) => event("last-tile")(hand) && hand.selfDrawn],
    ["no-flowers", "limit", (hand) => hand.bonus.length === 0],
    [
      "four-jokers",
      "limit",
      (hand) => hand.jokers === 4 && (hand.shape !== "incomplete" || hand.selfDrawn),
      { shape: "incomplete" },
    ],
    ["full-flush", 3, fullFlush],
    ["small-three-dragons", 3, smallDragons, { replaces: "dragon-pung" }],
    ["all-pungs", 2, allPungs],
    ["half-flush", 1, halfFlush],
    ["all-chows", 1, (hand) => hand.chows === 4 && hand.pair[1] === "p"],
    ["seven-pairs", 1, always, { shape: "seven-pairs" }],
    ["dragon-pung", 1, pungsOf(DRAGON)],
    ["seat-wind", 1, seatWind],
    ["east-wind", 1, pungsOf(/1z/)],
    ["north-wind", 1, pungsOf(/4z/)],
    ["seat-flower", 1, seatFlowers],
    ["north-flower", 1, bonusOf(/[48]f/)],
    ["flower-set", 1, flowerSets],
    ["animal", 1, bonusOf(/a/)],
    ["all-animals", 1, (hand) => bonusOf(/a/)(hand) === 4],
    ["face", 1, bonusOf(/H/)],
    ["all-faces", 1, (hand) => bonusOf(/H/)(hand) === 4],
    ["spare-joker", 1, bonusOf(/J/)],
    ["replacement-win", 1, event("flower-replacement")],
    ["robbing-kong", 1, event("robbing-kong")],
  ],
};

const SINGAPORE = {
  ruleset: withHouseRules(singapore, {
    variants: ["fei", "instant-limit-hands", "thirteen-wonders-double"],
    patterns: { "seven-pairs": true, "all-pungs": { multiplies: 3 } },
    payments: { sharedLiability: true },
  }),
  kinds: PLAYING_TILES,
  bonus: FLOWERS_AND_ANIMALS,
  players: 4,
  minimum: 1,
  cap: 5,
  rate: (total) => 2 ** Math.max(0, total - 1),
  liability: [...MALAYSIAN.liability, fourthOfASuit],
  shared: true,
  shapes: SHAPES,
  rows: [
    ["thirteen-orphans", "limit", always, { shape: "thirteen-orphans", multiplies: 2 }],
    ["big-four-winds", "limit", winsAtOnce(WIND, 4), { shape: "incomplete" }],
    ["big-three-dragons", "limit", winsAtOnce(DRAGON, 3), { shape: "incomplete" }],
    ["four-kongs", "limit", (hand) => hand.kongs === 4],
    ["all-honours", "limit", only(/z/)],
    ["all-terminals", "limit", only(/[19][mps]/)],
    ["nine-gates", "limit", nineGates],
    ["four-concealed-pungs", "limit", hiddenTreasure],
    ["all-flowers", "limit", (hand) => bonusOf(/f/)(hand) === 8],
    [
      "all-chows",
      4,
      (hand) =>
        hand.chows === 4 &&
        hand.bonus.length === 0 &&
        !["1z", `${hand.seat + 1}z`, "5z", "6z", "7z"].includes(hand.pair) &&
        (hand.selfDrawn || hand.countWaits() >= 2),
    ],
    ["full-flush", 4, fullFlush],
    ["small-three-dragons", 3, smallDragons, { replaces: "dragon-pung" }],
    ["small-four-winds", 2, smallWinds],
    ["all-pungs", 2, allPungs, { multiplies: 3 }],
    ["half-flush", 2, halfFlush],
    ["mixed-terminals", 2, (hand) => only(ORPHAN)(hand) && suitsOf(hand) > 0 && hand.tiles.some(isHonour)],
    ["seven-pairs", 2, always, { shape: "seven-pairs" }],
    ["dragon-pung", 1, pungsOf(DRAGON)],
    ["seat-wind", 1, seatWind],
    ["round-wind", 1, pungsOf(/1z/)],
    ["seat-flower", 1, seatFlowers],
    ["flower-set", 1, flowerSets],
    ["animal", 1, bonusOf(/a/)],
    ["all-animals", 1, (hand) => bonusOf(/a/)(hand) === 4],
    ["replacement-win", 1, event("flower-replacement")],
    ["robbing-kong", 1, event("robbing-kong")],
    ["last-tile", 1, (hand) => event("last-tile")(hand) && hand.selfDrawn && !event("flower-replacement")(hand)],
  ],
};

/** What no built-in has: melds in special shapes, a gap in a suit, and rows that look closely at an incomplete hand. */
const ODD_TABLE = {
  ruleset: defineRuleset({
    format: 1,
    id: "odd-table",
    unit: "points",
    handSize: 14,
    tiles: { without: ["characters", "1234678s", "7z"], bonus: "spare-joker", jokers: 4 },
    cap: 99,
    stake: 3,
    shapes: {
      "two-pungs": { kind: "pairs", pungs: 2, fourAlike: true, melds: true },
      honours: { kind: "singles", singles: [{ of: "honour" }], sets: 2, melds: true },
      incomplete: { kind: "any" },
    },
    patterns: [
      { id: "two-pungs", value: 5, shape: "two-pungs" },
      { id: "honours", value: 7, shape: "honours", multiplies: 2 },
      {
        id: "hidden-pungs",
        value: 3,
        appliesTo: ["complete", "incomplete"],
        when: { groups: { kind: "pung", concealed: true }, is: { min: 3 } },
      },
      { id: "fives", value: 2, each: { tiles: "5p" } },
      { id: "jokers", value: 1, each: { tiles: "J" } },
      { id: "one-wait", value: 4, when: { fact: "waits", is: 1 } },
    ],
    payments: { rate: { base: 1, perPoint: 1 }, shares: { discarder: 2, others: 1, selfDraw: 2 } },
    play: { players: 2 },
  }),
  kinds: tilesLike(/p|[59]s|[1-6]z/),
  bonus: [],
  setsJokersAside: true,
  players: 2,
  minimum: 0,
  cap: 99,
  stake: 3,
  rate: (total) => 1 + total,
  liability: [],
  shapes: {
    standard: { kind: "standard" },
    "two-pungs": { kind: "pairs", pungs: 2, fourAlike: true, melds: true },
    honours: { kind: "singles", listed: tilesLike(/z/), sets: 2, melds: true },
  },
  rows: [
    ["two-pungs", 5, always, { shape: "two-pungs" }],
    ["honours", 7, always, { shape: "honours", multiplies: 2 }],
    ["hidden-pungs", 3, (hand) => hand.concealedPungs >= 3, { shape: "incomplete" }],
    ["fives", 2, (hand) => countIn(hand.tiles, "5p")],
    ["jokers", 1, (hand) => hand.jokers],
    ["one-wait", 4, (hand) => hand.countWaits() === 1],
  ],
};

export const JOKER_GAMES = { malaysian: MALAYSIAN, "singapore with jokers": SINGAPORE, "an odd table": ODD_TABLE };
