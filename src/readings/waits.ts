import type { CheckedHand } from "../hand/check.js";
import type { Holding } from "../hand/holding.js";
import { type Counts, changed, countOf, DIGIT_BITS, HONOURS, suitSize } from "../tiles/counts.js";
import { appended } from "../tiles/lists.js";
import { FIRST_FLOWER, FIRST_WIND, NO_TILE, suitOf, type Tile } from "../tiles/tile.js";
import { type CompiledShape, isNear, STANDARD_SHAPE } from "./shapes.js";
import { firstOddRank, isAllSets, isSetsAndPair } from "./splits.js";

/** What finding waits needs to know of a ruleset. */
export interface WaitRules {
  shapes: readonly CompiledShape[];
  copies: readonly number[];
}

/** Whether a suit needs no further tile. Its size says whether it holds the pair. */
function isWhole(word: number, suit: number): boolean {
  const over = suitSize(word) % 3;
  return over === 0 ? isAllSets(word, suit) : over === 2 && isSetsAndPair(word, suit);
}

/**
 * Suits split apart from each other, so a wait lies in a suit only if the other three are whole. One tile short, either
 * one suit has one tile over and waits for the pair, or two have two over and either may become sets.
 */
function findStandardWaits(short: Counts): Tile[] {
  let waits: Tile[] = [];
  let broken = 0;
  let uneven = 0;
  for (let suit = 0; suit <= HONOURS; suit++) {
    if (!isWhole(short[suit], suit)) broken |= 1 << suit;
    if (suitSize(short[suit]) % 3 !== 0) uneven++;
  }
  for (let suit = 0; suit <= HONOURS && uneven <= 2; suit++) {
    const word = short[suit];
    if (broken & ~(1 << suit) || suitSize(word) % 3 === 0) continue;
    // A new tile joins a group only beside a copy of itself or a neighbour.
    const nearby = word | (word << DIGIT_BITS) | (word >> DIGIT_BITS);
    const step = suit !== HONOURS && suitSize(word) % 3 === 2 ? 3 : 1;
    for (let rank = step === 3 ? firstOddRank(word) : 0; rank < (suit === HONOURS ? 7 : 9); rank += step) {
      const shift = rank * DIGIT_BITS;
      if ((nearby >> shift) & 7 && isWhole(word + (1 << shift), suit)) waits = appended(waits, suit * 9 + rank);
    }
  }
  return waits;
}

function concealedWithout({ concealed }: Holding, tile: Tile): Counts {
  return tile === NO_TILE ? concealed : changed(concealed, tile, -1);
}

/** The tiles that would complete the holding, less `winningTile` if it has one. */
export function findWaits(holding: Holding, winningTile: Tile, { shapes, copies }: WaitRules): Tile[] {
  const short = concealedWithout(holding, winningTile);
  const isLeft = (tile: Tile): boolean => tile === winningTile || countOf(holding.held, tile) < copies[tile];
  const waits = findStandardWaits(short);
  for (const shape of shapes) {
    if (shape === STANDARD_SHAPE || shape.onFlower || !isNear(shape, holding)) continue;
    for (let tile = 0; tile < FIRST_FLOWER; tile++) {
      if (!waits.includes(tile) && isLeft(tile) && shape.layouts(changed(short, tile, 1)).length > 0) waits.push(tile);
    }
    waits.sort((a, b) => a - b);
  }
  return waits.every(isLeft) ? waits : waits.filter(isLeft);
}

export function waitsOf(hand: CheckedHand, rules: WaitRules): readonly Tile[] {
  hand.waits ??= findWaits(hand.holding, hand.flowerWin ? NO_TILE : hand.winningTile, rules);
  return hand.waits;
}

/** There are two waits, and they are the ends of two adjacent tiles beside which the rest is sets and the pair. */
export function hasOpenWait(hand: CheckedHand, rules: WaitRules): boolean {
  const waits = waitsOf(hand, rules);
  if (waits.length !== 2) return false;
  const low = waits[0];
  if (waits[1] !== low + 3 || low >= FIRST_WIND || suitOf(low) !== suitOf(low + 3)) return false;
  const short = concealedWithout(hand.holding, hand.flowerWin ? NO_TILE : hand.winningTile);
  if (countOf(short, low + 1) === 0 || countOf(short, low + 2) === 0) return false;
  return isStandard(changed(changed(short, low + 1, -1), low + 2, -1));
}

function isStandard(counts: Counts): boolean {
  let pairs = 0;
  for (let suit = 0; suit <= HONOURS; suit++) {
    if (!isWhole(counts[suit], suit)) return false;
    if (suitSize(counts[suit]) % 3 !== 0) pairs++;
  }
  return pairs === 1;
}
