import { FIRST_ANIMAL, FIRST_FLOWER, PLAIN_FLOWER, TILE_KINDS, type Tile } from "./tile.js";
import { countBits, lowestBit } from "./tile-set.js";

/**
 * How many of each kind of tile, as eight words: the three suits, the honours, the numbered flowers, the animals, the
 * plain flower and the joker. Each tile has one octal digit, so a suit's word for `11123` is 0o113 and a chow comes
 * off by subtracting 0o111. The last two tiles, which can number more than seven, have a word each.
 */
export type Counts = number[];

export const HONOURS = 3;
export const DIGIT_BITS = 3;

function locate(tile: Tile): [word: number, digit: number] {
  if (tile < FIRST_FLOWER) return [Math.floor(tile / 9), tile % 9];
  if (tile < FIRST_ANIMAL) return [4, tile - FIRST_FLOWER];
  return tile < PLAIN_FLOWER ? [5, tile - FIRST_ANIMAL] : [6 + tile - PLAIN_FLOWER, 0];
}

const WORDS: readonly number[] = Array.from({ length: TILE_KINDS }, (_, tile) => locate(tile)[0]);
const SHIFTS: readonly number[] = Array.from({ length: TILE_KINDS }, (_, tile) => locate(tile)[1] * DIGIT_BITS);

export function noCounts(): Counts {
  return [0, 0, 0, 0, 0, 0, 0, 0];
}

export function withoutBonus(counts: Counts): Counts {
  return [counts[0], counts[1], counts[2], counts[HONOURS], 0, 0, counts[6], counts[7]];
}

export function countOf(counts: Counts, tile: Tile): number {
  const shifted = counts[WORDS[tile]] >> SHIFTS[tile];
  return tile < PLAIN_FLOWER ? shifted & 7 : shifted;
}

/** The caller sees to it that the count stays from 0 to 7, or its digit would spill into the next. */
export function addTo(counts: Counts, tile: Tile, change: number): void {
  counts[WORDS[tile]] += change << SHIFTS[tile];
}

/** A copy with one tile more or fewer. */
export function changed(counts: Counts, tile: Tile, change: number): Counts {
  const copy = counts.slice();
  addTo(copy, tile, change);
  return copy;
}

/** The number of tiles in a suit's word. Digits are added in pairs, and a number in base 64 is its digit sum modulo 63. */
export function suitSize(word: number): number {
  return ((word & 0o707070707) + ((word >> DIGIT_BITS) & 0o707070707)) % 63;
}

/** The place of the lowest digit of a word that is not zero. */
export function lowestRank(word: number): number {
  return (lowestBit(word) / DIGIT_BITS) | 0;
}

/** The top bit of each digit, which in a sound hand is set only by a count of four. */
export const FOURS = 0o444444444;

export function hasFourAlike(counts: Counts): boolean {
  return ((counts[0] | counts[1] | counts[2] | counts[HONOURS]) & FOURS) !== 0;
}

/** How many suit tiles and honours are held an odd number of times. */
export function countOdd(counts: Counts): number {
  const ones = 0o111111111;
  // Three words' lowest bits fit side by side in one.
  return (
    countBits((counts[0] & ones) | ((counts[1] & ones) << 1) | ((counts[2] & ones) << 2)) +
    countBits(counts[HONOURS] & ones)
  );
}
