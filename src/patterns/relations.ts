// The tests of how groups of suit tiles relate to each other. Both count by place, so identical groups make one hit.

import type { GroupFilter } from "../format/condition.js";
import { CHOW, KONG, PUNG, type TileGroup } from "../hand/group.js";
import type { Layout } from "../readings/layout.js";
import { suitOf } from "../tiles/tile.js";
import { countBits, lowestBit, ONE_SUIT_BITS, SUITED_BITS, suitedBit } from "../tiles/tile-set.js";
import { compileFilter, type Filter, placesThatPass } from "./group-filter.js";
import { type CompiledTest, type Hits, NO_HITS, type Places } from "./hits.js";

/** The lowest tile of each of these groups, as bits: a 3 × 9 grid of suits and numbers. Honours have no bit. */
function gridOf(groups: readonly TileGroup[], places: Places): number {
  let grid = 0;
  for (let rest = places; rest !== 0; rest &= rest - 1) grid |= suitedBit(groups[lowestBit(rest)].tile);
  return grid;
}

/** Those of these groups whose lowest tile is on the grid. */
function placesOn(grid: number, groups: readonly TileGroup[], places: Places): Places {
  let found = 0;
  for (let rest = places; rest !== 0; rest &= rest - 1) {
    if (grid & suitedBit(groups[lowestBit(rest)].tile)) found |= rest & -rest;
  }
  return found;
}

function withHit(hits: Hits, hit: Places): Hits {
  return hits.length === 0 ? [hit] : hits.includes(hit) ? hits : [...hits, hit];
}

type Link = "run" | "copies" | "suits";

const ONE_NUMBER_BITS = 0b1_000000001_000000001;

/** For each kind of link, the tiles on the grid that are linked to this one. */
const FAMILIES: Readonly<Record<Link, (grid: number, tile: number) => number>> = {
  copies: (_, tile) => 1 << tile,
  suits: (grid, tile) => grid & (ONE_NUMBER_BITS << (tile % 9)),
  run: (grid, tile) => {
    const inSuit = grid & (ONE_SUIT_BITS << (suitOf(tile) * 9));
    let run = 1 << tile;
    for (let last = 0; run !== last; run |= ((run << 1) | (run >> 1)) & inSuit) last = run;
    return run;
  },
};

/** A grid that holds at least the groups which pass the filter, known without looking at them. */
function gridAbove({ summary }: Layout, { wanted }: Filter): number {
  return wanted & CHOW ? summary.chows : wanted & (PUNG | KONG) ? summary.pungs : SUITED_BITS;
}

/** False only if no two such groups are linked, as in most readings. */
function mayLink(layout: Layout, filter: Filter, by: Link): boolean {
  const grid = gridAbove(layout, filter);
  if (by === "copies") return !(filter.wanted & CHOW) || layout.summary.twins !== 0;
  return (by === "run" ? grid & (grid >> 1) : grid & ((grid >> 9) | (grid >> 18))) !== 0;
}

/** A hit for each whole family of exactly `size`: a run of four is no run of three. */
export function compileLinked(source: GroupFilter, by: Link, size: number): CompiledTest {
  const filter = compileFilter(source);
  const familyOf = FAMILIES[by];
  return (layout) => {
    if (size > 1 && !mayLink(layout, filter, by)) return NO_HITS;
    const places = placesThatPass(layout, filter);
    const grid = gridOf(layout.groups, places);
    let hits = NO_HITS;
    for (let rest = grid; rest !== 0; ) {
      const family = familyOf(grid, lowestBit(rest));
      rest &= ~family;
      if (by !== "copies" && countBits(family) !== size) continue;
      const members = placesOn(family, layout.groups, places);
      if (by !== "copies" || countBits(members) === size) hits = withHit(hits, members);
    }
    return hits;
  };
}

/** Every way to give each step a suit that the letters allow, as the steps' places on the grid when they start at 1. */
function listSpots(steps: readonly number[], letters: string | undefined): number[][] {
  let choices: number[][] = [[]];
  for (let step = 0; step < steps.length; step++) {
    const agrees = (suits: number[]): boolean =>
      !letters || suits.every((suit, earlier) => (suit === suits[step]) === (letters[earlier] === letters[step]));
    choices = choices.flatMap((suits) => [0, 1, 2].map((suit) => [...suits, suit])).filter(agrees);
  }
  return choices.map((suits) => suits.map((suit, step) => suit * 9 + steps[step]));
}

/** One group for each spot, or none at all. Always the first of identical groups, so that they make one hit. */
function fillSpots(spots: readonly number[], start: number, groups: readonly TileGroup[], places: Places): Places {
  let used = 0;
  for (const spot of spots) {
    const free = placesOn(1 << (spot + start), groups, places & ~used);
    if (free === 0) return 0;
    used |= free & -free;
  }
  return used;
}

/** A hit for each choice of groups whose numbers lie at these steps and whose suits follow these letters. */
export function compileCombo(source: GroupFilter, steps: readonly number[], letters?: string): CompiledTest {
  const filter = compileFilter(source);
  const toBits = (places: readonly number[]): number => places.reduce((bits, place) => bits | (1 << place), 0);
  const choices = listSpots(steps, letters).map((spots) => ({ spots, bits: toBits(spots) }));
  return (layout) => {
    const grid = gridAbove(layout, filter);
    const numbers = (grid | (grid >> 9) | (grid >> 18)) & ONE_SUIT_BITS;
    let starts = numbers;
    for (const step of steps) starts &= numbers >> step;
    let hits = NO_HITS;
    for (; starts !== 0; starts &= starts - 1) {
      const start = lowestBit(starts);
      for (const { spots, bits } of choices) {
        if (((grid >> start) & bits) !== bits) continue;
        const hit = fillSpots(spots, start, layout.groups, placesThatPass(layout, filter));
        if (hit !== 0) hits = withHit(hits, hit);
      }
    }
    return hits;
  };
}
