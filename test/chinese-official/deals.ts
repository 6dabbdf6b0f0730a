// Seeded hands that lean toward the rare fan and shapes, and the house rules to score them under.

import { PLAYING_TILES, WINDS, writeTiles } from "../support/random-hands.js";
import { copiesOf, KNITS } from "./naive-shapes.js";
import { FAN_IDS } from "./naive-table.js";

const VARIANTS = [
  "higher-kongs",
  "fully-concealed-always",
  "all-green-half-flush",
  "all-terminals-double-pung",
  "nine-gates-no-terminal-pung",
  "live-waits",
];

const tilesLike = (kinds) => PLAYING_TILES.filter((tile) => kinds.test(tile));
const ORPHANS = tilesLike(/[19]|z/);
const POOLS = [
  ...[
    /./,
    /./,
    /./,
    /[mps]/,
    /[mp]/,
    /m/,
    /p/,
    /s|z/,
    /z/,
    /[1-4]z|1m/,
    /[5-7]z|[1-3]p/,
    /[5-7]z|[24]s/,
    /[19]|z/,
    /[19][mps]/,
  ],
  ...[/[2468][mps]/, /[1-3][mps]/, /[4-6][mps]/, /[7-9][mps]/, /[1-4][mps]/, /[6-9][mps]/, /[3-7][mps]/, /[1-5]s/],
  ...[/[23468]s|6z/, /[1-589]p|[245689]s|5z/, /[1-357-9]m/, /[1-37-9][ps]|5m/, /[1-37-9][mps]|z/, /[1-6]p/],
].map(tilesLike);

const runFrom = ([number, suit], length) => Array.from({ length }, (_, step) => Number(number) + step + suit);

function randomSet(random, pool, chowShare) {
  const chows = pool.filter((tile) => tile[1] !== "z").map((tile) => runFrom(tile, 3));
  const possible = chows.filter((chow) => chow.every((tile) => pool.includes(tile)));
  if (possible.length > 0 && random.chance(chowShare)) return { kind: "chow", tiles: random.pick(possible) };
  return { kind: "pung", tiles: Array(3).fill(random.pick(pool)) };
}

function setsAndPair(random, count, pool) {
  const [chowShare, meldShare, kongShare] = [
    [0, 0.5, 0.8, 1],
    [0, 0, 0.4, 0.9],
    [0, 0.3, 0.9],
  ].map(random.pick);
  const concealed = Array(2).fill(random.pick(pool));
  const melds = [];
  for (let made = 0; made < count; made++) {
    const { kind, tiles } = randomSet(random, pool, chowShare);
    if (kind === "pung" && random.chance(kongShare))
      melds.push({ kind, tiles: [...tiles, tiles[0]], claimed: random.chance(0.5) });
    else if (random.chance(meldShare)) melds.push({ kind, tiles, claimed: true });
    else concealed.push(...tiles);
  }
  return { concealed, melds };
}

/** Four chows at given steps, which chance alone would seldom deal. */
function steppedChows(random) {
  const [a, b, c] = random.shuffle([..."mps"]);
  const starts = random.pick(["1177", "1177", "2222", "1357", "3456"]);
  const suits = random.pick([
    [a, a, a, a],
    [a, b, a, b],
  ]);
  const pair = random.pick([`5${a}`, `5${c}`, "5z", `4${a}`]);
  return { concealed: [pair, pair, ...suits.flatMap((suit, place) => runFrom(starts[place] + suit, 3))], melds: [] };
}

/** An open hand of three suits and an honour pair, which often scores nothing. */
function plainSets(random) {
  const [meld, ...sets] = [..."mpsm"].map((suit) => randomSet(random, tilesLike(new RegExp(suit)), 0.8));
  return { concealed: ["4z", "4z", ...sets.flatMap(({ tiles }) => tiles)], melds: [{ ...meld, claimed: true }] };
}

function randomTiles(random) {
  const pool = random.pick(POOLS);
  const knit = random.pick(KNITS).flat();
  const suit = random.pick("mps");
  const closed = (concealed) => ({ concealed, melds: [] });
  const doubled = (tiles) => closed([...tiles, ...tiles]);
  const special = [
    () => doubled(Array.from({ length: 7 }, () => random.pick(pool))),
    () => doubled(Array.from({ length: 7 }, () => random.pick(pool))),
    () => doubled(runFrom(random.pick("123") + suit, 7)),
    () => closed([...ORPHANS, random.pick(ORPHANS)]),
    () => closed(random.shuffle([...knit, ...tilesLike(/z/)]).slice(2)),
    () => closed([..."1112345678999", random.pick("123456789")].map((number) => number + suit)),
    () => steppedChows(random),
    () => plainSets(random),
  ];
  if (random.chance(0.2)) return random.pick(special)();
  if (random.chance(0.9)) return setsAndPair(random, 4, pool);
  const { concealed, melds } = setsAndPair(random, 1, pool);
  return { concealed: [...knit, ...concealed], melds };
}

function possibleEvents({ concealed, melds, winningTile, selfDrawn, flowers }, all) {
  const kongs = melds.filter(({ tiles }) => tiles.length === 4).length;
  const isPossible = {
    "last-tile": true,
    "declared-ready": true,
    "kong-replacement": selfDrawn && kongs > 0,
    "double-kong": selfDrawn && kongs > 1,
    "flower-replacement": selfDrawn && flowers > 0,
    "robbing-kong": !selfDrawn && copiesOf(winningTile, all) === 1,
    "last-copy": copiesOf(winningTile, concealed) === 1,
  };
  return Object.keys(isPossible).filter((event) => isPossible[event]);
}

/** A possible hand. One in twenty has a tile exchanged, and then is seldom complete. */
export function randomDeal(random) {
  for (;;) {
    const { concealed, melds } = randomTiles(random);
    if (random.chance(0.05)) concealed[random.below(concealed.length)] = random.pick(PLAYING_TILES);
    const all = [...concealed, ...melds.flatMap(({ tiles }) => tiles)];
    if (all.some((tile) => copiesOf(tile, all) > 4)) continue;
    const seat = random.below(4);
    const deal = {
      concealed,
      melds,
      winningTile: random.pick(concealed),
      seat,
      round: random.below(4),
      selfDrawn: random.chance(0.4),
      from: (seat + 1 + random.below(3)) % 4,
      flowers: random.chance(0.3) ? 1 + random.below(8) : 0,
    };
    return { ...deal, events: possibleEvents(deal, all).filter(() => random.chance(0.1)) };
  }
}

export function toHand({ concealed, melds, winningTile, seat, round, selfDrawn, from, flowers, events }) {
  const written = melds.map(({ tiles, claimed }) => (claimed ? `[${writeTiles(tiles)}]` : `(${writeTiles(tiles)})`));
  return {
    tiles: [writeTiles(concealed), ...written].join(" "),
    winningTile,
    from: selfDrawn ? "wall" : WINDS[from],
    seat: WINDS[seat],
    round: WINDS[round],
    bonus: [..."12345678".slice(0, flowers)].map((number) => `${number}f`),
    events,
  };
}

/** Any variants, and half the time other values, fan that are off and another minimum. */
export function randomHouse(random) {
  const variants = VARIANTS.filter(() => random.chance(0.5));
  if (random.chance(0.5)) return { variants };
  const changed = FAN_IDS.filter(() => random.chance(0.3));
  const patterns = Object.fromEntries(changed.map((id) => [id, random.chance(0.6) && 1 + random.below(30)]));
  return { variants, patterns, minimum: random.pick([0, 6, 8, 12]) };
}
