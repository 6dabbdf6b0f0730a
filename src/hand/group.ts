import { FIRST_WIND, type Tile } from "../tiles/tile.js";
import { otherBit, suitedBit, type TileSet } from "../tiles/tile-set.js";
import { NO_SEAT, type Seat } from "../tiles/wind.js";

export const CHOW = 0x1;
/** Three or more alike. */
export const PUNG = 0x2;
export const KONG = 0x4;
export const PAIR = 0x8;
export const SINGLE = 0x10;
export const CLAIMED = 0x20;
export const CONCEALED = 0x40;
export const ADDED = 0x80;
export const WINNING = 0x100;

/** A group as the engine holds it. Groups are shared between readings, so none is ever changed. */
export interface TileGroup extends Readonly<TileSet> {
  /** Its lowest tile; for a set with jokers, the tile that they stand for. */
  readonly tile: Tile;
  readonly size: number;
  readonly traits: number;
  readonly jokers: number;
  readonly feeder: Seat;
}

function makeGroup(tile: Tile, size: number, traits: number, jokers: number, feeder: Seat): TileGroup {
  const suited = traits & CHOW ? 0b111 << tile : suitedBit(tile);
  return { tile, size, traits, jokers, feeder, suited, other: otherBit(tile) };
}

export function chowFrom(tile: Tile, status: number = CONCEALED, feeder: Seat = NO_SEAT): TileGroup {
  return makeGroup(tile, 3, CHOW | status, 0, feeder);
}

/** A single, a pair, a pung or a longer set. */
export function alike(
  tile: Tile,
  size: number,
  status: number = CONCEALED,
  feeder: Seat = NO_SEAT,
  jokers = 0,
): TileGroup {
  const kind = size === 1 ? SINGLE : size === 2 ? PAIR : size === 4 ? PUNG | KONG : PUNG;
  return makeGroup(tile, size, kind | status, jokers, feeder);
}

/** The same group, completed by the winning tile. A discard makes it no longer concealed. */
export function asWinning({ tile, size, traits, jokers, feeder }: TileGroup, from: Seat): TileGroup {
  return makeGroup(tile, size, (from === NO_SEAT ? traits : traits & ~CONCEALED) | WINNING, jokers, feeder);
}

export function isSuited(group: TileGroup): boolean {
  return group.tile < FIRST_WIND;
}
