// Seeded hands in progress, in the form that `slow-distance.ts` takes: near to every shape, and far from all.

import fc from "fast-check";
import { rulesOf } from "../../src/compile/rules-of.js";
import { pieceSize, pieceTile } from "../../src/shapes/card/expand.js";
import { TILE_IDS } from "../../src/tiles/tile.js";
import { seeded } from "./random-hands.js";
import { copiesOf, listPlans } from "./slow-distance.js";

/** Narrow pools make the hands that run into the limit of four copies. */
const POOLS = [/./, /./, /p/, /[pz]/, /[19].|z/, /[1-4]p/, /[1-3]p|[12]z/, /z/, /[12][ps]|1z/];

function groupsOfSets(random, ruleset, pool) {
  const plans = listPlans(ruleset, []);
  const { parts, doubled } = random.chance(0.4) ? plans[0] : random.pick(plans);
  const groups = parts.flatMap(({ from, count, differ, isSet, apart = 0 }) => {
    const narrow = from.filter(([tile]) => pool.includes(TILE_IDS[tile]));
    const spaced = from.filter((_, place) => place % (apart || 1) === 0);
    const chosen = differ
      ? random.shuffle(spaced.length >= count ? spaced : from).slice(0, count)
      : Array.from({ length: count }, () => random.pick(narrow.length > 0 ? narrow : from));
    return chosen.map((group) => ({ tiles: group.map((tile) => TILE_IDS[tile]), isSet }));
  });
  return doubled ? [...groups, random.pick(groups.filter(({ tiles }) => tiles.length === 1))] : groups;
}

function groupsOfCard(random, ruleset) {
  return random.pick(rulesOf(ruleset).card.targets).pieces.map((piece) => ({
    tiles: Array(pieceSize(piece)).fill(TILE_IDS[pieceTile(piece)]),
    isSet: pieceSize(piece) >= 3,
  }));
}

export function listWall(ruleset, { loose, melds, spare }) {
  const held = [...loose, ...melds.flat(), ...Array(spare).fill("J")];
  return copiesOf(ruleset).flatMap((copies, tile) =>
    Array(copies - held.filter((id) => id === TILE_IDS[tile]).length).fill(TILE_IDS[tile]),
  );
}

/** A complete hand, some of it melded, in which some tiles are then exchanged. */
function makeHand(random, ruleset, size) {
  const hand = { loose: [], melds: [], spare: 0 };
  if ([ruleset.tiles?.bonus].flat().includes("spare-joker")) hand.spare = random.pick([0, 0, 1, 3, 4]);
  const kinds = random.pick(POOLS);
  const pool = TILE_IDS.filter((id) => kinds.test(id));
  const meldShare = random.pick([0, 0, 0.3, 0.8]);
  const jokerShare = random.pick([0, 0.1, 0.3]);
  const wall = listWall(ruleset, hand);
  const take = (id) => (wall.includes(id) ? wall.splice(wall.indexOf(id), 1) : []);
  const draw = (id) => take(wall.includes("J") && (random.chance(jokerShare) || !wall.includes(id)) ? "J" : id);
  let left = size;
  for (const { tiles, isSet } of ruleset.card ? groupsOfCard(random, ruleset) : groupsOfSets(random, ruleset, pool)) {
    const melds = isSet && random.chance(meldShare) && (tiles[0] === tiles[1] || !ruleset.impossible?.["claimed-chow"]);
    // On a card the longer exposure is seldom one that any line allows.
    const isLonger = melds && tiles[0] === tiles[1] && tiles.length < 6 && random.chance(ruleset.card ? 0.1 : 0.3);
    const wanted = isLonger ? [...tiles, tiles[0]] : tiles;
    const drawn = wanted.flatMap(draw);
    const counts = ruleset.card ? drawn.length : 3;
    if (melds && drawn.length === wanted.length && drawn.some((id) => id !== "J") && counts < left) {
      hand.melds.push(drawn);
      left -= counts;
    } else {
      hand.loose.push(...drawn);
    }
  }
  const kept = Math.max(0, left - random.pick([0, 0, 0, 1, 1, 2, 3, 5, left]));
  hand.loose = random.shuffle(hand.loose).slice(0, kept);
  const rest = random.shuffle(listWall(ruleset, hand));
  hand.loose = [...hand.loose, ...rest.filter((id) => pool.includes(id)), ...rest.filter((id) => !pool.includes(id))];
  hand.loose.length = left;
  return hand;
}

/** Each comes with some tiles of the wall as `visible`. */
export function unfinishedHands(ruleset, sizes) {
  return fc.integer().map((seed) => {
    const random = seeded(seed);
    const hand = makeHand(random, ruleset, random.pick(sizes));
    const share = random.pick([0, 0.2, 0.7]);
    return { ...hand, visible: listWall(ruleset, hand).filter(() => random.chance(share)) };
  });
}

/** As the library takes it. */
export function written({ loose, melds, spare }) {
  return { tiles: [...loose, ...melds.map((meld) => `[${meld.join(" ")}]`)].join(" "), bonus: "J".repeat(spare) };
}
