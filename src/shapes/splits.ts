// Every way to split tiles into chows, pungs and one pair, each in tile order.

import { CHOWS, PAIRS, PUNGS, type TileGroup } from "../hand/group.js";
import { hasChowFrom, type Supply } from "../hand/setup.js";
import { type Counts, countJokers, countOf, countPlaying, inSuit } from "../tiles/counts.js";
import {
  countAt,
  HONOURS,
  hasChows,
  isAllSets,
  lowestRank,
  plus,
  type SuitCounts,
  suitSize,
  withoutChows,
} from "../tiles/suit.js";
import { FIRST_FLOWER, FIRST_WIND, type TileIndex } from "../tiles/tile.js";
import type { Visit } from "./split-shape.js";

interface Search {
  counts: Counts;
  /** The groups chosen so far, up to the current depth. */
  chosen: TileGroup[];
  /** The one suit whose tiles do not number a multiple of three. */
  pairSuit: number;
  visit: Visit;
}

/**
 * Walks up the tiles. The copies of the lowest tile left go into the pair, a pung or neither, and all that remain must
 * start chows. Each split is one sequence of those choices, so none is found twice.
 */
function walk(search: Search, suit: number, left: SuitCounts, depth: number, needsPair: boolean): boolean {
  const { counts, chosen } = search;
  for (;;) {
    while (left === 0) {
      if (suit === HONOURS) return search.visit(chosen);
      left = inSuit(counts, ++suit);
    }
    const rank = lowestRank(left);
    const tile = suit * 9 + rank;
    const count = countAt(left, rank);
    if (count >= 2 && needsPair && suit === search.pairSuit && isAllSets(plus(left, rank, -2), suit)) {
      chosen[depth] = PAIRS[tile];
      if (walk(search, suit, plus(left, rank, -2), depth + 1, false)) return true;
    }
    if (count >= 3) {
      chosen[depth] = PUNGS[tile];
      if (walk(search, suit, plus(left, rank, -3), depth + 1, needsPair)) return true;
    }
    if (!hasChows(left, rank, count, suit)) return false;
    for (let chow = 0; chow < count; chow++) chosen[depth++] = CHOWS[tile];
    left = withoutChows(left, rank, count);
  }
}

export function searchNaturalSplits(counts: Counts, visit: Visit): boolean {
  let pairSuit: number | undefined;
  let size = 0;
  for (let suit = 0; suit <= HONOURS; suit++) {
    const tiles = suitSize(inSuit(counts, suit));
    const over = tiles % 3;
    size += tiles;
    if (over === 0) continue;
    if (over === 1 || pairSuit !== undefined) return false;
    pairSuit = suit;
  }
  return (
    pairSuit !== undefined &&
    walk({ counts, chosen: new Array((size + 1) / 3), pairSuit, visit }, 0, inSuit(counts, 0), 0, true)
  );
}

interface JokerSearch {
  counts: Counts;
  supply: Supply;
  chosen: TileGroup[];
  /** The jokers that the honours need to become pungs. With the pair among them it is one fewer. */
  forHonours: number;
  visit: Visit;
}

/**
 * The same walk with jokers, in which a group can start at a tile that is not held. At each tile it chooses the groups
 * that start there. They, and the chows begun at the two tiles below, must use up its naturals, and jokers fill the rest.
 */
function walkWithJokers(
  search: JokerSearch,
  first: TileIndex,
  owed: number,
  owedNext: number,
  sets: number,
  pairs: number,
  jokers: number,
): boolean {
  const { counts, supply, chosen } = search;
  const free = first <= FIRST_WIND ? jokers - Math.max(0, search.forHonours - pairs) : jokers;
  if (free < 0) return false;
  let tile = first;
  // A group that starts at a tile that is not held takes a joker, and two unless it is a chow.
  while (owed === 0 && tile < FIRST_FLOWER && countOf(counts, tile) === 0) {
    if (supply.copies[tile] > 0 && (tile < FIRST_WIND ? free > 0 : jokers > 1)) break;
    tile++;
  }
  if (tile === FIRST_FLOWER) return sets + pairs === 0 && search.visit(chosen);
  const depth = chosen.length - sets - pairs;
  const held = countOf(counts, tile);
  const startsChows = hasChowFrom(tile, supply);
  for (let pair = pairs; pair >= 0; pair--) {
    for (let pungs = 0; pungs <= sets; pungs++) {
      const spare = held - owed - 2 * pair - 3 * pungs;
      if (spare + jokers < 0) break;
      const mostChows = startsChows ? Math.min(sets - pungs, spare + jokers) : 0;
      for (let chows = Math.max(0, spare); chows <= mostChows; chows++) {
        if (pair > 0) chosen[depth] = PAIRS[tile];
        for (let added = 0; added < pungs + chows; added++)
          chosen[depth + pair + added] = (added < pungs ? PUNGS : CHOWS)[tile];
        const setsLeft = sets - pungs - chows;
        if (walkWithJokers(search, tile + 1, owedNext + chows, chows, setsLeft, pairs - pair, jokers + spare - chows))
          return true;
      }
    }
  }
  return false;
}

function searchJokerSplits(counts: Counts, supply: Supply, visit: Visit): boolean {
  const sets = (countPlaying(counts) - 2) / 3;
  let forHonours = 0;
  for (let tile = FIRST_WIND; tile < FIRST_FLOWER; tile++) forHonours += (2 * countOf(counts, tile)) % 3;
  const search: JokerSearch = { counts, supply, chosen: new Array<TileGroup>(sets + 1), forHonours, visit };
  return walkWithJokers(search, 0, 0, 0, sets, 1, countJokers(counts));
}

export function searchSplits(counts: Counts, supply: Supply, visit: Visit): boolean {
  return countJokers(counts) === 0 ? searchNaturalSplits(counts, visit) : searchJokerSplits(counts, supply, visit);
}
