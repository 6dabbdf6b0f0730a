import { anyBit } from "./bits.js";
import {
  DIGIT_BITS,
  fours,
  HONOURS,
  loneOnes,
  lowestRank,
  oddOnes,
  ranksHeld,
  type SuitCounts,
  suitSize,
} from "./suit.js";
import { EXTRACTED, FIRST_ANIMAL, FIRST_FLOWER, FIRST_WIND, JOKER, PLAIN_FLOWER, type TileIndex } from "./tile.js";

/**
 * How many of each kind of tile, read only through this file. It is nine words: the three suits, the honours, the
 * numbered flowers and the other bonus tiles, each as `SuitCounts`; then the plain flower, the joker and the
 * extracted tiles, which can number more than seven.
 */
export type Counts = number[];

const FLOWERS = 4;
const OTHER_BONUS = 5;
const PLAIN_FLOWERS = 6;
const JOKERS = 7;
const EXTRACTED_TILES = 8;

function locate(tile: TileIndex): [word: number, digit: number] {
  if (tile < FIRST_FLOWER) return [Math.floor(tile / 9), tile % 9];
  if (tile < FIRST_ANIMAL) return [FLOWERS, tile - FIRST_FLOWER];
  if (tile === PLAIN_FLOWER || tile === JOKER) return [tile === JOKER ? JOKERS : PLAIN_FLOWERS, 0];
  if (tile === EXTRACTED) return [EXTRACTED_TILES, 0];
  return [OTHER_BONUS, tile - FIRST_ANIMAL];
}

const WORDS: readonly number[] = Array.from({ length: EXTRACTED + 1 }, (_, tile) => locate(tile)[0]);
const SHIFTS: readonly number[] = WORDS.map((_, tile) => locate(tile)[1] * DIGIT_BITS);

export function noCounts(): Counts {
  return [0, 0, 0, 0, 0, 0, 0, 0, 0];
}

export function countsOfSuits(
  characters: SuitCounts,
  dots: SuitCounts,
  bamboo: SuitCounts,
  honours: SuitCounts,
): Counts {
  return [characters, dots, bamboo, honours, 0, 0, 0, 0, 0];
}

/** The suit tiles, honours and jokers of a list of copies by tile. */
export function countsOfCopies(copies: readonly number[]): Counts {
  const counts = noCounts();
  for (let tile = 0; tile < FIRST_FLOWER; tile++) addTo(counts, tile, copies[tile]);
  addTo(counts, JOKER, copies[JOKER]);
  return counts;
}

export function copyCounts(counts: Counts): Counts {
  return counts.slice();
}

export function withoutBonus(counts: Counts): Counts {
  return [counts[0], counts[1], counts[2], counts[HONOURS], 0, 0, counts[PLAIN_FLOWERS], counts[JOKERS], 0];
}

export function withoutSuit(counts: Counts, suit: number): Counts {
  return counts.slice().fill(0, suit, suit + 1);
}

export function countOf(counts: Counts, tile: TileIndex): number {
  const word = WORDS[tile];
  return word < PLAIN_FLOWERS ? (counts[word] >> SHIFTS[tile]) & 7 : counts[word];
}

export function countJokers(counts: Counts): number {
  return counts[JOKERS];
}

/** The caller sees to it that the count stays from 0 to 7, or its digit would spill into the next. */
export function addTo(counts: Counts, tile: TileIndex, change: number): void {
  counts[WORDS[tile]] += change << SHIFTS[tile];
}

/** A copy with so many more of one tile. */
export function changed(counts: Counts, tile: TileIndex, change: number): Counts {
  const copy = counts.slice();
  addTo(copy, tile, change);
  return copy;
}

/** A copy without these tiles, a joker going in place of each that is missing; undefined if the jokers run out. */
export function takenOut(counts: Counts, tiles: readonly TileIndex[]): Counts | undefined {
  const left = counts.slice();
  for (const tile of tiles) {
    if (countOf(left, tile) > 0) addTo(left, tile, -1);
    else if (left[JOKERS]-- === 0) return undefined;
  }
  return left;
}

/** The counts of one of the three suits, or of `HONOURS`. */
export function inSuit(counts: Counts, suit: number): SuitCounts {
  return counts[suit];
}

/** The suit tiles, honours and jokers. */
export function countPlaying(counts: Counts): number {
  return suitSize(counts[0]) + suitSize(counts[1]) + suitSize(counts[2]) + suitSize(counts[HONOURS]) + counts[JOKERS];
}

export function hasFourAlike(counts: Counts): boolean {
  return fours(counts[0] | counts[1] | counts[2] | counts[HONOURS]) !== 0;
}

/** How many suit tiles and honours are held an odd number of times. */
export function countOdd(counts: Counts): number {
  return suitSize(oddOnes(counts[0]) + oddOnes(counts[1]) + oddOnes(counts[2]) + oddOnes(counts[HONOURS]));
}

/** How many are held exactly once. */
export function countLone(counts: Counts): number {
  return suitSize(loneOnes(counts[0]) + loneOnes(counts[1]) + loneOnes(counts[2]) + loneOnes(counts[HONOURS]));
}

/** For `TileSet`: bit n says whether tile n is held. */
export function suitedKinds(counts: Counts): number {
  return ranksHeld(counts[0]) | (ranksHeld(counts[1]) << 9) | (ranksHeld(counts[2]) << 18);
}

/** The same for the other tiles, counted from the east wind. */
export function otherKinds(counts: Counts): number {
  return (
    ranksHeld(counts[HONOURS]) |
    (ranksHeld(counts[FLOWERS]) << (FIRST_FLOWER - FIRST_WIND)) |
    (ranksHeld(counts[OTHER_BONUS]) << (FIRST_ANIMAL - FIRST_WIND)) |
    (anyBit(counts[PLAIN_FLOWERS]) << (PLAIN_FLOWER - FIRST_WIND)) |
    (anyBit(counts[JOKERS]) << (JOKER - FIRST_WIND)) |
    (anyBit(counts[EXTRACTED_TILES]) << (EXTRACTED - FIRST_WIND))
  );
}

/** The suit tiles and honours that are held four times. */
export function listFourAlike(counts: Counts): TileIndex[] {
  const tiles: TileIndex[] = [];
  for (let suit = 0; suit <= HONOURS; suit++) {
    for (let rest = fours(counts[suit]); rest !== 0; rest &= rest - 1) tiles.push(suit * 9 + lowestRank(rest));
  }
  return tiles;
}
