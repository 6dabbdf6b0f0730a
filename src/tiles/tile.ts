import type { Suit, Tile } from "../types/hand.js";

/** A kind of tile as its index: 0-33 for m, p, s and z, 34-41 for f, 42-45 for a, then `F`, `J` and `H`. */
export type TileIndex = number;

export const FIRST_WIND = 27;
export const FIRST_DRAGON = 31;
export const FIRST_FLOWER = 34;
export const FIRST_ANIMAL = 42;
export const PLAIN_FLOWER = 46;
export const JOKER = 47;
export const FACE = 48;
/** The kinds that have a public index. Those after them are the engine's own, and are written as `0m` or `J`. */
export const TILE_KINDS = 49;
/** A joker that is set aside, and so stands for nothing. */
export const SPARE_JOKER = 49;
/** A suit tile or honour that is set aside. The holding knows which it is, and its id here is never shown. */
export const EXTRACTED = 50;
/** The red fives `0m`, `0p` and `0s` exist only in text that is not yet checked. */
export const FIRST_RED_FIVE = 51;

export const SUITS: readonly Suit[] = ["characters", "dots", "bamboo"];
export const SUIT_LETTERS = "mpszfa";
/** Where each suit letter's tiles start, and where the last one's end. */
const SUIT_STARTS: readonly TileIndex[] = [0, 9, 18, FIRST_WIND, FIRST_FLOWER, FIRST_ANIMAL, PLAIN_FLOWER];

export const TILE_IDS: readonly Tile[] = (
  "1m 2m 3m 4m 5m 6m 7m 8m 9m 1p 2p 3p 4p 5p 6p 7p 8p 9p 1s 2s 3s 4s 5s 6s 7s 8s 9s " +
  "1z 2z 3z 4z 5z 6z 7z 1f 2f 3f 4f 5f 6f 7f 8f 1a 2a 3a 4a F J H J 4z 0m 0p 0s"
).split(" ") as Tile[];

export const NO_TILE = -1;

/** The tile with this digit in the suit at this place in `SUIT_LETTERS`, or `NO_TILE`. */
export function tileOf(suit: number, digit: number): TileIndex {
  if (digit === 0) return suit < 3 ? FIRST_RED_FIVE + suit : NO_TILE;
  const tile = SUIT_STARTS[suit] + digit - 1;
  return tile < SUIT_STARTS[suit + 1] ? tile : NO_TILE;
}

export function tileId(tile: TileIndex): Tile {
  return TILE_IDS[tile];
}

/** 0, 1 or 2 for a suit tile, and 3 for an honour. */
export function suitOf(tile: TileIndex): number {
  return (tile / 9) | 0;
}

/** The number on a suit tile, from 1 to 9. */
export function rankOf(tile: TileIndex): number {
  return (tile % 9) + 1;
}

export function withoutRed(tile: TileIndex): TileIndex {
  return tile < FIRST_RED_FIVE ? tile : (tile - FIRST_RED_FIVE) * 9 + 4;
}

export function startsChow(tile: TileIndex): boolean {
  return tile < FIRST_WIND && tile % 9 < 7;
}

export function isBonus(tile: TileIndex): boolean {
  return tile >= FIRST_FLOWER && (tile < PLAIN_FLOWER || (tile >= FACE && tile <= EXTRACTED));
}

/** A numbered flower or season. */
export function isFlower(tile: TileIndex): boolean {
  return tile >= FIRST_FLOWER && tile < FIRST_ANIMAL;
}
