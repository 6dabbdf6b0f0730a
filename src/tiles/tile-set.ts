import { anyBit, countBits, listBits } from "./bits.js";
import { type Counts, otherKinds, suitedKinds } from "./counts.js";
import {
  EXTRACTED,
  FIRST_ANIMAL,
  FIRST_DRAGON,
  FIRST_FLOWER,
  FIRST_WIND,
  isBonus,
  isFlower,
  JOKER,
  PLAIN_FLOWER,
  SPARE_JOKER,
  type TileIndex,
} from "./tile.js";

const ONE_SUIT = 0x1ff;
/** In `other`, the flowers and animals lie side by side, and the other bonus kinds two bits past them. */
const FLOWERS_AND_ANIMALS = 0xfff;
const OTHER_BONUS = 0x7000;
const FIRST_BONUS_BIT = FIRST_FLOWER - FIRST_WIND;

/** Kinds of tile, which never change once made. It is two words of bits: the 27 suit tiles, and all the others. */
export class TileSet {
  private readonly suited: number;
  private readonly other: number;

  private constructor(suited: number, other: number) {
    this.suited = suited;
    this.other = other;
  }

  static of(tiles: readonly TileIndex[]): TileSet {
    let suited = 0;
    let other = 0;
    for (const tile of tiles) {
      if (tile < FIRST_WIND) suited |= 1 << tile;
      else other |= 1 << (tile - FIRST_WIND);
    }
    return new TileSet(suited, other);
  }

  static where(belongs: (tile: TileIndex) => boolean): TileSet {
    const tiles: TileIndex[] = [];
    for (let tile = 0; tile <= EXTRACTED; tile++) if (belongs(tile)) tiles.push(tile);
    return TileSet.of(tiles);
  }

  static ofCounts(counts: Counts): TileSet {
    return new TileSet(suitedKinds(counts), otherKinds(counts));
  }

  /** One bit for each kind of bonus tile in the set, in tile order and with no gaps between the kinds. */
  get bonusKey(): number {
    const bonus = this.other >> FIRST_BONUS_BIT;
    return (bonus & FLOWERS_AND_ANIMALS) | ((bonus >> 2) & OTHER_BONUS);
  }

  get size(): number {
    return countBits(this.suited) + countBits(this.other);
  }

  /** How many of the three suits have a tile in the set. */
  get suits(): number {
    const { suited } = this;
    return anyBit(suited & ONE_SUIT) + anyBit((suited >> 9) & ONE_SUIT) + anyBit(suited >> 18);
  }

  has(tile: TileIndex): boolean {
    return ((tile < FIRST_WIND ? this.suited >> tile : this.other >> (tile - FIRST_WIND)) & 1) === 1;
  }

  overlaps(that: TileSet): boolean {
    return ((this.suited & that.suited) | (this.other & that.other)) !== 0;
  }

  /** The same as 1 or 0. */
  overlap(that: TileSet): number {
    return anyBit((this.suited & that.suited) | (this.other & that.other));
  }

  isWithin(that: TileSet): boolean {
    return ((this.suited & ~that.suited) | (this.other & ~that.other)) === 0;
  }

  /** How many of these kinds the other set lacks. */
  countOutside(that: TileSet): number {
    return countBits(this.suited & ~that.suited) + countBits(this.other & ~that.other);
  }

  union(that: TileSet): TileSet {
    return new TileSet(this.suited | that.suited, this.other | that.other);
  }

  intersection(that: TileSet): TileSet {
    return new TileSet(this.suited & that.suited, this.other & that.other);
  }

  without(that: TileSet): TileSet {
    return new TileSet(this.suited & ~that.suited, this.other & ~that.other);
  }

  /** In tile order. */
  list(): TileIndex[] {
    return listBits(this.suited).concat(listBits(this.other, FIRST_WIND));
  }
}

export function tilesFrom(first: TileIndex, end: TileIndex): TileSet {
  return TileSet.where((tile) => tile >= first && tile < end);
}

export const NO_TILES: TileSet = TileSet.of([]);
export const EVERY_TILE: TileSet = tilesFrom(0, Infinity);
export const SUITED: TileSet = tilesFrom(0, FIRST_WIND);
export const EACH_SUIT: readonly TileSet[] = [0, 9, 18].map((first) => tilesFrom(first, first + 9));
export const WIND_TILES: TileSet = tilesFrom(FIRST_WIND, FIRST_DRAGON);
export const DRAGONS: TileSet = tilesFrom(FIRST_DRAGON, FIRST_FLOWER);
/** The 1s, the 9s and the honours. */
export const END_TILES: TileSet = TileSet.of([0, 8, 9, 17, 18, 26]).union(WIND_TILES).union(DRAGONS);
/** The suit tiles and honours. */
export const PLAYING: TileSet = tilesFrom(0, FIRST_FLOWER);
export const FLOWERS: TileSet = TileSet.where(isFlower);
export const ANIMALS: TileSet = tilesFrom(FIRST_ANIMAL, PLAIN_FLOWER);
/** All that lies beside a hand: flowers, animals, faces, spare jokers and extracted tiles. */
export const BONUS_TILES: TileSet = TileSet.where(isBonus);
/** Jokers in the hand or beside it. */
export const JOKERS: TileSet = TileSet.of([JOKER, SPARE_JOKER]);
