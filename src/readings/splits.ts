import { alike, chowFrom, type TileGroup } from "../hand/group.js";
import { type Counts, FIRST_FLOWER, startsChow } from "../tiles/tile.js";

const byTile = (make: (tile: number) => TileGroup): readonly TileGroup[] =>
  Array.from({ length: FIRST_FLOWER }, (_, tile) => make(tile));

export const SINGLES: readonly TileGroup[] = byTile((tile) => alike(tile, 1));
export const PAIRS: readonly TileGroup[] = byTile((tile) => alike(tile, 2));
export const PUNGS: readonly TileGroup[] = byTile((tile) => alike(tile, 3));
export const CHOWS: readonly TileGroup[] = byTile((tile) => chowFrom(tile));

interface Search {
  counts: Counts;
  /** The groups chosen so far, up to the current depth. */
  chosen: TileGroup[];
  splits: TileGroup[][];
}

/**
 * Walks up the tiles. The copies of a tile that no earlier chow needs go into a pair, a pung or neither, and all that
 * are left must start chows. Each split is one sequence of those choices, so none is found twice.
 *
 * `ending` and `passing` count the chows that began two tiles and one tile back. `taken` is what a pair or pung has
 * just taken of the first tile.
 */
function walk(
  search: Search,
  first: number,
  taken: number,
  ending: number,
  passing: number,
  depth: number,
  hasPair: boolean,
): void {
  const { counts, chosen } = search;
  for (let tile = first; tile < FIRST_FLOWER; tile++) {
    const free = counts[tile] - ending - passing - taken;
    if (free < 0) return;
    if (free >= 2 && taken === 0) {
      if (!hasPair) {
        chosen[depth] = PAIRS[tile];
        walk(search, tile, 2, ending, passing, depth + 1, true);
      }
      if (free >= 3) {
        chosen[depth] = PUNGS[tile];
        walk(search, tile, 3, ending, passing, depth + 1, hasPair);
      }
    }
    if (free > 0 && !startsChow(tile)) return;
    for (let chow = 0; chow < free; chow++) chosen[depth++] = CHOWS[tile];
    ending = passing;
    passing = free;
    taken = 0;
  }
  if (hasPair) search.splits.push(chosen.slice(0, depth));
}

/** Every way to split the suit tiles and honours into chows, pungs and one pair, each in tile order. */
export function findSplits(counts: Counts): TileGroup[][] {
  const search: Search = { counts, chosen: [], splits: [] };
  walk(search, 0, 0, 0, 0, 0, false);
  return search.splits;
}
