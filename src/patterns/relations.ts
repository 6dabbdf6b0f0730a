// The tests of how groups of suit tiles relate to each other. Both count by place, so identical groups make one hit.

import type { GroupFilter } from "../format/condition.js";
import type { TileGroup } from "../hand/group.js";
import type { Layout } from "../readings/layout.js";
import { suitOf } from "../tiles/tile.js";
import { countBits, lowestBit, ONE_SUIT_BITS, suitedBit } from "../tiles/tile-set.js";
import { compileFilter, placesThatPass } from "./group-filter.js";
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
  return hits.includes(hit) ? hits : [...hits, hit];
}

const ONE_NUMBER_BITS = 0b1_000000001_000000001;

/** For each kind of link, the tiles on the grid that are linked to this one. */
const FAMILIES: Readonly<Record<"run" | "copies" | "suits", (grid: number, tile: number) => number>> = {
  copies: (_, tile) => 1 << tile,
  suits: (grid, tile) => grid & (ONE_NUMBER_BITS << (tile % 9)),
  run: (grid, tile) => {
    const inSuit = grid & (ONE_SUIT_BITS << (suitOf(tile) * 9));
    let run = 1 << tile;
    for (let last = 0; run !== last; run |= ((run << 1) | (run >> 1)) & inSuit) last = run;
    return run;
  },
};

/** A hit for each whole family of exactly `size`: a run of four is no run of three. */
export function compileLinked(source: GroupFilter, by: keyof typeof FAMILIES, size: number): CompiledTest {
  const filter = compileFilter(source);
  const familyOf = FAMILIES[by];
  return (layout) => {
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

/** A hit for each choice of groups whose numbers lie at these steps and whose suits follow these letters. */
export function compileCombo(source: GroupFilter, steps: readonly number[], letters = ""): CompiledTest {
  const filter = compileFilter(source);
  const stepBits = steps.reduce((bits, step) => bits | (1 << step), 0);
  const agrees = (suits: number[], suit: number): boolean =>
    letters === "" || suits.every((earlier, step) => (earlier === suit) === (letters[step] === letters[suits.length]));

  function extend({ groups }: Layout, places: Places, start: number, hits: Hits): Hits {
    const next = (suits: number[], used: Places): void => {
      if (suits.length === steps.length) hits = withHit(hits, used);
      for (let suit = 0; suit < 3 && suits.length < steps.length; suit++) {
        const free = placesOn(1 << (suit * 9 + start + steps[suits.length]), groups, places & ~used);
        // Always the first of identical groups, so that they do not make a hit each.
        if (free !== 0 && agrees(suits, suit)) next([...suits, suit], used | (free & -free));
      }
    };
    next([], 0);
    return hits;
  }

  return (layout) => {
    const places = placesThatPass(layout, filter);
    const grid = gridOf(layout.groups, places);
    const numbers = (grid | (grid >> 9) | (grid >> 18)) & ONE_SUIT_BITS;
    let hits = NO_HITS;
    for (let start = 0; numbers >> start >= stepBits; start++) {
      if (((numbers >> start) & stepBits) === stepBits) hits = extend(layout, places, start, hits);
    }
    return hits;
  };
}
