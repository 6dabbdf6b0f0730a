import type { Layout } from "../readings/layout.js";
import { FIRST_WIND, type Tile } from "../tiles/tile.js";
import { BONUS_BITS, listBits } from "../tiles/tile-set.js";

/** What earned one hit, as bits: one for each of up to 17 groups, then one for each bonus tile. */
export type Places = number;

/** No hits is false. Lists of hits are shared, so none is changed once it is returned. */
export type Hits = readonly Places[];

export type CompiledTest = (layout: Layout) => Hits;

export const NO_HITS: Hits = [];
/** True, though no group earned it. */
export const BARE_HIT: Hits = [0];

export const GROUP_PLACES = 0x1ffff;
/** Moves the bonus bits of a `TileSet` to just above the groups' places. */
const BONUS_SHIFT = 10;

export function placesOfBonus(other: number): Places {
  return (other & BONUS_BITS) << BONUS_SHIFT;
}

export function bonusAt(places: Places): Tile[] {
  return listBits((places >> BONUS_SHIFT) & BONUS_BITS, FIRST_WIND);
}

export function everyGroup({ groups }: Layout): Places {
  return (1 << groups.length) - 1;
}

export function joinHits(hits: Hits): Places {
  let places = 0;
  for (let index = 0; index < hits.length; index++) places |= hits[index];
  return places;
}

/** One hit for each place. */
export function splitPlaces(places: Places): Hits {
  if (places === 0) return NO_HITS;
  const hits: Places[] = [];
  for (let rest = places; rest !== 0; rest &= rest - 1) hits.push(rest & -rest);
  return hits;
}
