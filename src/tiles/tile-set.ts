import { FIRST_WIND, type Tile } from "./tile.js";

/** Kinds of tile as bits. The 48 kinds need two words: the 27 suit tiles, and all the others. */
export interface TileSet {
  suited: number;
  other: number;
}

export const SUITED_BITS = 0x7ffffff;
export const ONE_SUIT_BITS = 0x1ff;
export const TERMINAL_BITS = 0b100000001_100000001_100000001;

export const WIND_BITS = 0x0f;
export const DRAGON_BITS = 0x70;
export const HONOUR_BITS = 0x7f;
export const FLOWER_BITS = 0x7f80;
export const ANIMAL_BITS = 0x78000;
export const BONUS_BITS = 0x7ff80;
export const JOKER_BIT = 0x100000;

/** 1 if any bit is set, else 0. What a hand holds is a coin toss, so a branch on it is often mispredicted. */
export function anyBit(bits: number): number {
  return (bits | (0 - bits)) >>> 31;
}

export function suitedBit(tile: Tile): number {
  return Number(tile < FIRST_WIND) << tile;
}

export function otherBit(tile: Tile): number {
  return Number(tile >= FIRST_WIND) << (tile - FIRST_WIND);
}

export function setOf(tiles: Iterable<Tile>): TileSet {
  const set: TileSet = { suited: 0, other: 0 };
  for (const tile of tiles) {
    set.suited |= suitedBit(tile);
    set.other |= otherBit(tile);
  }
  return set;
}

export function hasTile(set: TileSet, tile: Tile): boolean {
  return ((set.suited & suitedBit(tile)) | (set.other & otherBit(tile))) !== 0;
}

/** Adds the bits in twos, fours and eights, with no loop whose length the processor would have to guess. */
export function countBits(bits: number): number {
  const twos = bits - ((bits >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function lowestBit(bits: number): number {
  return 31 - Math.clz32(bits & -bits);
}

/** The places of the bits that are set, lowest first, counted from `first`. */
export function listBits(bits: number, first = 0): number[] {
  const places = new Array<number>(countBits(bits));
  for (let rest = bits, at = 0; rest !== 0; rest &= rest - 1) places[at++] = first + lowestBit(rest);
  return places;
}

export function tilesIn(set: TileSet): Tile[] {
  return [...listBits(set.suited), ...listBits(set.other, FIRST_WIND)];
}

export function countSuits(suited: number): number {
  return anyBit(suited & ONE_SUIT_BITS) + anyBit((suited >> 9) & ONE_SUIT_BITS) + anyBit(suited >> 18);
}
