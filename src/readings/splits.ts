import { alike, chowFrom, type TileGroup } from "../hand/group.js";
import { type Counts, DIGIT_BITS, HONOURS, lowestRank, suitSize } from "../tiles/counts.js";
import { appended } from "../tiles/lists.js";
import { FIRST_FLOWER } from "../tiles/tile.js";

const byTile = (make: (tile: number) => TileGroup): readonly TileGroup[] =>
  Array.from({ length: FIRST_FLOWER }, (_, tile) => make(tile));

export const SINGLES: readonly TileGroup[] = byTile((tile) => alike(tile, 1));
export const PAIRS: readonly TileGroup[] = byTile((tile) => alike(tile, 2));
export const PUNGS: readonly TileGroup[] = byTile((tile) => alike(tile, 3));
export const CHOWS: readonly TileGroup[] = byTile((tile) => chowFrom(tile));

const CHOW_DIGITS = 0o111;
const NO_SUIT = -1;

/** Whether the two digits above the lowest can give this many chows. Past the 9 they are zero. */
function hasChows(digits: number, chows: number, suit: number): boolean {
  return suit !== HONOURS && ((digits >> DIGIT_BITS) & 7) >= chows && ((digits >> (2 * DIGIT_BITS)) & 7) >= chows;
}

/** Whether a suit's word is all sets. Three like chows are also three pungs, so taking a pung first loses nothing. */
export function isAllSets(word: number, suit: number): boolean {
  for (let rest = word; rest !== 0; ) {
    const digits = rest >> (lowestRank(rest) * DIGIT_BITS);
    const chows = (digits & 7) % 3;
    if (chows > 0 && !hasChows(digits, chows, suit)) return false;
    rest = (digits - chows * CHOW_DIGITS) >> DIGIT_BITS;
  }
  return true;
}

/**
 * The ranks in any set add up to a multiple of three. So the remainder of a suit's ranks leaves only every third rank
 * for the pair, or for a tile that would make the suit all sets. This is the lowest, which is the same for both.
 */
export function firstOddRank(word: number): number {
  return (2 * suitSize(word & 0o070070070) + suitSize(word & 0o700700700)) % 3;
}

export function isSetsAndPair(word: number, suit: number): boolean {
  for (let rank = suit === HONOURS ? 0 : firstOddRank(word); rank < 9; rank += suit === HONOURS ? 1 : 3) {
    const shift = rank * DIGIT_BITS;
    if (((word >> shift) & 7) >= 2 && isAllSets(word - (2 << shift), suit)) return true;
  }
  return false;
}

interface Search {
  counts: Counts;
  /** The groups chosen so far, up to the current depth. */
  chosen: TileGroup[];
  /** The one suit whose tiles do not number a multiple of three. */
  pairSuit: number;
  splits: TileGroup[][];
}

/**
 * Walks up the tiles. The copies of the lowest tile left go into the pair, a pung or neither, and all that remain must
 * start chows. Each split is one sequence of those choices, so none is found twice.
 * `word` is what is left of the suit.
 */
function walk(search: Search, suit: number, word: number, depth: number, needsPair: boolean): void {
  const { counts, chosen } = search;
  for (;;) {
    while (word === 0) {
      if (suit === HONOURS) {
        search.splits = appended(search.splits, chosen.slice());
        return;
      }
      word = counts[++suit];
    }
    const rank = lowestRank(word);
    const tile = suit * 9 + rank;
    const shift = rank * DIGIT_BITS;
    const count = (word >> shift) & 7;
    if (count >= 2 && needsPair && suit === search.pairSuit && isAllSets(word - (2 << shift), suit)) {
      chosen[depth] = PAIRS[tile];
      walk(search, suit, word - (2 << shift), depth + 1, false);
    }
    if (count >= 3) {
      chosen[depth] = PUNGS[tile];
      walk(search, suit, word - (3 << shift), depth + 1, needsPair);
    }
    if (!hasChows(word >> shift, count, suit)) return;
    for (let chow = 0; chow < count; chow++) chosen[depth++] = CHOWS[tile];
    word -= (count * CHOW_DIGITS) << shift;
  }
}

/** Every way to split the suit tiles and honours into chows, pungs and one pair, each in tile order. */
export function findSplits(counts: Counts): TileGroup[][] {
  let pairSuit = NO_SUIT;
  let size = 0;
  for (let suit = 0; suit <= HONOURS; suit++) {
    const inSuit = suitSize(counts[suit]);
    const over = inSuit % 3;
    size += inSuit;
    if (over === 0) continue;
    if (over === 1 || pairSuit !== NO_SUIT) return [];
    pairSuit = suit;
  }
  if (pairSuit === NO_SUIT) return [];
  const search: Search = { counts, chosen: new Array((size + 1) / 3), pairSuit, splits: [] };
  walk(search, 0, counts[0], 0, true);
  return search.splits;
}
