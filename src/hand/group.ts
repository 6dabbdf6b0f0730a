import { FIRST_WIND, type Tile } from "../tiles/tile.js";
import { DRAGON_BITS, otherBit, suitedBit, type TileSet, WIND_BITS } from "../tiles/tile-set.js";
import { NO_SEAT, type Seat } from "../tiles/wind.js";
import { CHOW_LANE, CLAIMED_LANE, DRAGON_PUNG_LANE, KONG_LANE, PUNG_LANE, WIND_PUNG_LANE } from "./census.js";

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

/** The trait of having this many tiles. */
export function sizeTrait(size: number): number {
  return WINNING << size;
}

/** A group as the engine holds it. Groups are shared between readings, so none is ever changed. */
export interface TileGroup extends Readonly<TileSet> {
  /** Its lowest tile; for a set with jokers, the tile that they stand for. */
  readonly tile: Tile;
  readonly size: number;
  readonly traits: number;
  readonly jokers: number;
  readonly feeder: Seat;
  /** The lanes of the census that count it. */
  readonly lanes: number;
  /** The bit of its lowest tile if it is a chow, or of its tile if it is a pung of a suit; otherwise 0. */
  readonly chowBit: number;
  readonly pungBit: number;
}

function lanesOf(traits: number, other: number): number {
  const honourLane = other & DRAGON_BITS ? DRAGON_PUNG_LANE : other & WIND_BITS ? WIND_PUNG_LANE : 0;
  const kindLanes = traits & CHOW ? CHOW_LANE : traits & PUNG ? PUNG_LANE | honourLane : 0;
  return kindLanes | (traits & KONG ? KONG_LANE : 0) | (traits & CLAIMED ? CLAIMED_LANE : 0);
}

function makeGroup(tile: Tile, size: number, traits: number, jokers: number, feeder: Seat): TileGroup {
  const bit = suitedBit(tile);
  const other = otherBit(tile);
  return {
    tile,
    size,
    traits: traits | sizeTrait(size),
    jokers,
    feeder,
    suited: traits & CHOW ? 0b111 << tile : bit,
    other,
    lanes: lanesOf(traits, other),
    chowBit: traits & CHOW ? bit : 0,
    pungBit: traits & PUNG ? bit : 0,
  };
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
export function asWinning(group: TileGroup, from: Seat): TileGroup {
  const { tile, size, jokers, feeder, suited, other, lanes, chowBit, pungBit } = group;
  const traits = (group.traits & ~(from === NO_SEAT ? 0 : CONCEALED)) | WINNING;
  // Written out, because a spread would give the copy another layout in memory and slow all who read groups.
  return { tile, size, traits, jokers, feeder, suited, other, lanes, chowBit, pungBit };
}

export function isSuited(group: TileGroup): boolean {
  return group.tile < FIRST_WIND;
}
