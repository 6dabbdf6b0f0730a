// Tiles written with a letter for their suit, as in `147a`. Like letters are one suit, and different letters differ.

import type { TileIndex } from "./tile.js";

/** The suits of `a`, `b` and `c`. */
export type Colouring = readonly number[];

export const COLOURINGS: readonly Colouring[] = [
  [0, 1, 2],
  [0, 2, 1],
  [1, 0, 2],
  [1, 2, 0],
  [2, 0, 1],
  [2, 1, 0],
];

export function suitOfLetter(letter: string, colouring: Colouring): number {
  return colouring["abc".indexOf(letter)];
}

export function letteredTiles(word: string, colouring: Colouring): TileIndex[] {
  const suit = suitOfLetter(word.slice(-1), colouring);
  return [...word.slice(0, -1)].map((digit) => suit * 9 + Number(digit) - 1);
}

/** What each colouring makes, without repeats. Two are the same if they have the same `key`. */
export function inEveryColouring<Made>(make: (colouring: Colouring) => Made, key: (made: Made) => string): Made[] {
  return [...new Map(COLOURINGS.map(make).map((made) => [key(made), made])).values()];
}
