// The tiles of one suit, or the honours, as one number with an octal digit for each rank: `11123` is 0o113, and a chow
// comes off by subtracting 0o111. Ranks count from 0.

import { lowestBit } from "./bits.js";

export type SuitCounts = number;

export const HONOURS = 3;
export const DIGIT_BITS = 3;
const CHOW_DIGITS = 0o111;
const LOW_BITS = 0o111111111;

export function ranksInSuit(suit: number): number {
  return suit === HONOURS ? 7 : 9;
}

export function countAt(counts: SuitCounts, rank: number): number {
  return (counts >> (rank * DIGIT_BITS)) & 7;
}

/** The caller sees to it that the count stays from 0 to 7, or its digit would spill into the next. */
export function plus(counts: SuitCounts, rank: number, change: number): SuitCounts {
  return counts + (change << (rank * DIGIT_BITS));
}

/** A number that differs whenever the counts or the tag do, as the key of a memo. */
export function taggedKey(counts: SuitCounts, tag: number): number {
  return counts + tag * (1 << (9 * DIGIT_BITS));
}

/** Past the 9 the counts are zero, so no chow runs off the end. */
export function hasChows(counts: SuitCounts, rank: number, chows: number, suit: number): boolean {
  return suit !== HONOURS && countAt(counts, rank + 1) >= chows && countAt(counts, rank + 2) >= chows;
}

export function withoutChows(counts: SuitCounts, rank: number, chows: number): SuitCounts {
  return plus(counts, rank, -chows * CHOW_DIGITS);
}

/** The number of tiles. Digits are added in pairs, and a number in base 64 is its digit sum modulo 63. */
export function suitSize(counts: SuitCounts): number {
  return ((counts & 0o707070707) + ((counts >> DIGIT_BITS) & 0o707070707)) % 63;
}

export function lowestRank(counts: SuitCounts): number {
  return (lowestBit(counts) / DIGIT_BITS) | 0;
}

/** One bit for each rank that is held at all. */
export function ranksHeld(counts: SuitCounts): number {
  const spaced = (counts | (counts >> 1) | (counts >> 2)) & LOW_BITS;
  const inThrees = (spaced | (spaced >> 2) | (spaced >> 4)) & 0o007007007;
  return (inThrees | (inThrees >> 6) | (inThrees >> 12)) & 0o777;
}

/** The reverse: one tile of each rank that has a bit among the lowest nine. */
export function oneOfEach(ranks: number): SuitCounts {
  const inThrees = (ranks & 0o7) | ((ranks & 0o70) << 6) | ((ranks & 0o700) << 12);
  return (inThrees | (inThrees << 2) | (inThrees << 4)) & LOW_BITS;
}

/** One tile of each rank that is held an odd number of times. */
export function oddOnes(counts: SuitCounts): SuitCounts {
  return counts & LOW_BITS;
}

/** One tile of each rank that is held twice or more. */
export function repeatedOnes(counts: SuitCounts): SuitCounts {
  return ((counts >> 1) | (counts >> 2)) & LOW_BITS;
}

/** The ranks that are held four times. */
export function fours(counts: SuitCounts): SuitCounts {
  return counts & (LOW_BITS << 2);
}

/** Three like chows are also three pungs, so taking a pung first loses nothing. */
export function isAllSets(counts: SuitCounts, suit: number): boolean {
  for (let rest = counts; rest !== 0; ) {
    const digits = rest >> (lowestRank(rest) * DIGIT_BITS);
    const chows = (digits & 7) % 3;
    if (chows > 0 && !hasChows(digits, 0, chows, suit)) return false;
    rest = (digits - chows * CHOW_DIGITS) >> DIGIT_BITS;
  }
  return true;
}

/**
 * The ranks in any set add up to a multiple of three. So the remainder of a suit's ranks leaves only every third rank
 * for the pair, or for a tile that would make the suit all sets. This is the lowest, which is the same for both.
 */
export function firstOddRank(counts: SuitCounts): number {
  return (2 * suitSize(counts & 0o070070070) + suitSize(counts & 0o700700700)) % 3;
}

function isSetsAndPair(counts: SuitCounts, suit: number): boolean {
  for (let rank = suit === HONOURS ? 0 : firstOddRank(counts); rank < 9; rank += suit === HONOURS ? 1 : 3) {
    if (countAt(counts, rank) >= 2 && isAllSets(plus(counts, rank, -2), suit)) return true;
  }
  return false;
}

/** Whether a suit needs no further tile. Its size says whether it holds the pair. */
export function isWhole(counts: SuitCounts, suit: number): boolean {
  const over = suitSize(counts) % 3;
  return over === 0 ? isAllSets(counts, suit) : over === 2 && isSetsAndPair(counts, suit);
}

/** Whether this rank or one beside it is held. Only then could a new tile of it join a group. */
export function isNearby(counts: SuitCounts, rank: number): boolean {
  return countAt(counts | (counts << DIGIT_BITS) | (counts >> DIGIT_BITS), rank) > 0;
}

/** One tile of each rank that is held exactly once. */
export function loneOnes(counts: SuitCounts): SuitCounts {
  return counts & ~(counts >> 1) & ~(counts >> 2) & LOW_BITS;
}
