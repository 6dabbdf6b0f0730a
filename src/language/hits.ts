import type { HandReading } from "../shapes/reading.js";
import { listBits, lowestBit } from "../tiles/bits.js";
import { EXTRACTED, type TileIndex } from "../tiles/tile.js";
import { BONUS_TILES, TileSet } from "../tiles/tile-set.js";

/** What earned one hit: a set of groups and bonus tiles, as bits. Places join with `|` and meet with `&`. */
export type Places = number;

/** No hits is false. Lists of hits are shared, so none is changed once it is returned. */
export type Hits = readonly Places[];

export const NO_HITS: Hits = [];
/** True, though nothing in the hand earned it. */
export const BARE_HIT: Hits = [0];

const MOST_GROUPS = 17;
const GROUPS: Places = 2 ** MOST_GROUPS - 1;
/** The kinds beside a hand take the other 15 bits. Extracted tiles share one, so a ruleset may extract any number of kinds. */
const BONUS: Places = ~GROUPS;
const BONUS_BY_PLACE: readonly TileIndex[] = BONUS_TILES.list();

/** The group at this place in the reading. */
export function groupAt(place: number): Places {
  return 1 << place;
}

export function everyGroup({ groups }: HandReading): Places {
  return groupAt(groups.length) - 1;
}

export function firstPlace(places: Places): Places {
  return places & -places;
}

export function firstGroupIn(places: Places): number {
  return lowestBit(places);
}

export function groupsIn(places: Places): number[] {
  return listBits(places & GROUPS);
}

export function placesOfBonus(kinds: TileSet): Places {
  return kinds.bonusKey << MOST_GROUPS;
}

export const EXTRACTED_PLACE: Places = placesOfBonus(TileSet.of([EXTRACTED]));

export function hasBonus(places: Places): boolean {
  return (places & BONUS) !== 0;
}

export function firstBonusIn(places: Places): TileIndex {
  return BONUS_BY_PLACE[lowestBit(places >>> MOST_GROUPS)];
}

export function bonusIn(places: Places): TileIndex[] {
  return listBits(places >>> MOST_GROUPS).map((place) => BONUS_BY_PLACE[place]);
}

/** The groups that hold any of these kinds. */
export function groupsHolding({ groups }: HandReading, kinds: TileSet): Places {
  let places = 0;
  for (let place = 0; place < groups.length; place++) places |= groupAt(place) * groups[place].kinds.overlap(kinds);
  return places;
}

export function winningGroup({ groups }: HandReading): Places {
  const place = groups.findIndex(({ winning }) => winning);
  return place < 0 ? 0 : groupAt(place);
}

export function isInside(inner: Places, outer: Places): boolean {
  return (inner & ~outer) === 0;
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

/** These hits and one more, unless it is among them. */
export function withHit(hits: Hits, hit: Places): Hits {
  return hits.length === 0 ? [hit] : hits.includes(hit) ? hits : [...hits, hit];
}
