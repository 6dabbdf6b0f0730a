// A census counts a reading's groups in one word, with a lane for each sort of group. A full lane stops counting.

import { BitWord, countBits } from "../../tiles/bits.js";
import { DRAGONS, END_TILES, type TileSet, WIND_TILES } from "../../tiles/tile-set.js";
import type { GroupFilter } from "../../types/condition.js";
import { featuresNeeded, type Guard, laneAt, lanePast, makeGuard, type Range } from "./guard.js";

const word = new BitWord();
const CHOWS = word.take(5);
const PUNGS = word.take(5);
const KONGS = word.take(3);
const DRAGON_PUNGS = word.take(3);
const WIND_PUNGS = word.take(4);
const CLAIMED = word.take(5);
const WITH_END_TILE = word.take(5);

const LANES: readonly number[] = [CHOWS, PUNGS, KONGS, DRAGON_PUNGS, WIND_PUNGS, CLAIMED, WITH_END_TILE];
const LANE_STARTS: number = LANES.reduce((starts, lane) => starts | laneAt(lane, 1), 0);

function honourLane(tiles: TileSet): number {
  return tiles.isWithin(DRAGONS) ? DRAGON_PUNGS : tiles.isWithin(WIND_TILES) ? WIND_PUNGS : 0;
}

/** The lanes that count every group of this kind that holds one of these tiles. */
export function lanesOf(kind: GroupFilter["kind"], tiles: TileSet, claimed: boolean): number {
  const lanes = (claimed ? CLAIMED : 0) | (tiles.isWithin(END_TILES) ? WITH_END_TILE : 0);
  if (kind === "chow") return lanes | CHOWS;
  if (kind !== "pung" && kind !== "kong") return lanes;
  return lanes | PUNGS | (kind === "kong" ? KONGS : 0) | honourLane(tiles);
}

/** Counts one more group in each of its lanes at once. */
export function countedIn(census: number, lanes: number): number {
  return census | (((census << 1) | LANE_STARTS) & lanes);
}

/** The lane that counts just the groups that the filter does, if there is one. */
function exactLane(filter: GroupFilter): number {
  const { kind, of, claimed } = filter;
  const keys = Object.keys(filter).length;
  if (keys === 2 && kind === "pung") return of === "dragon" ? DRAGON_PUNGS : of === "wind" ? WIND_PUNGS : 0;
  if (keys !== 1) return 0;
  return claimed ? CLAIMED : kind === "chow" ? CHOWS : kind === "pung" ? PUNGS : kind === "kong" ? KONGS : 0;
}

/** For a reading in which so many groups pass the filter. `tiles` is all that the filter's `of` could be. */
export function guardOfGroups(filter: GroupFilter, tiles: TileSet, { min, max }: Range): Guard {
  const lanes = lanesOf(filter.kind, tiles, filter.claimed === true);
  const needs = LANES.reduce((bits, lane) => bits | laneAt(lane & lanes, min), 0);
  return makeGuard({ census: needs }, { census: lanePast(exactLane(filter), max) });
}

/** The fewest sets in any reading that the guard lets through. */
export function leastSets(guard: Guard): number {
  const { census } = featuresNeeded(guard);
  const count = (lanes: number): number => countBits(census & lanes);
  return count(CHOWS) + Math.max(count(PUNGS), count(DRAGON_PUNGS | WIND_PUNGS));
}
