// Suit tiles as a grid of three suits by nine numbers, one bit for each. Grids join with `|` and meet with `&`.

import { lowestBit } from "./bits.js";
import { FIRST_WIND, suitOf, type TileIndex } from "./tile.js";

export type Grid = number;

const ONE_SUIT = 0x1ff;
const ONE_NUMBER = 0b1_000000001_000000001;
export const WHOLE_GRID: Grid = 0x7ffffff;

/** An honour has no place on the grid. */
export function gridOf(tile: TileIndex): Grid {
  return tile < FIRST_WIND ? 1 << tile : 0;
}

export function lowestOnGrid(grid: Grid): TileIndex {
  return lowestBit(grid);
}

/** The same tiles, so many numbers higher. None may pass the 9. */
export function raised(grid: Grid, by: number): Grid {
  return grid << by;
}

/** Those with the same number as this tile. */
export function sameNumber(grid: Grid, tile: TileIndex): Grid {
  return grid & (ONE_NUMBER << (tile % 9));
}

/** The unbroken run of numbers in this tile's suit that it is part of. */
export function runThrough(grid: Grid, tile: TileIndex): Grid {
  const inSuit = grid & (ONE_SUIT << (suitOf(tile) * 9));
  let run = 1 << tile;
  for (let last = 0; run !== last; run |= ((run << 1) | (run >> 1)) & inSuit) last = run;
  return run;
}

/** False only if no two are neighbours in a suit. */
export function mayHaveRun(grid: Grid): boolean {
  return (grid & (grid >> 1)) !== 0;
}

export function hasNumberTwice(grid: Grid): boolean {
  return (grid & ((grid >> 9) | (grid >> 18))) !== 0;
}

/** One bit for each rank from which, in some suit or other, every one of these steps up is on the grid. */
export function ranksWithSteps(grid: Grid, steps: readonly number[]): number {
  const ranks = (grid | (grid >> 9) | (grid >> 18)) & ONE_SUIT;
  let starts = ranks;
  for (let place = 0; place < steps.length; place++) starts &= ranks >> steps[place];
  return starts;
}
