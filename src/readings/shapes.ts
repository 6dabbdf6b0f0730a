// The shapes, each compiled to a function that lays out a hand's concealed tiles.

import type { Shape, Singles } from "../format/pattern.js";
import type { TileGroup } from "../hand/group.js";
import type { Holding } from "../hand/holding.js";
import { addTo, type Counts, countOdd, countOf } from "../tiles/counts.js";
import { FIRST_FLOWER, FIRST_WIND, startsChow, suitOf, type Tile } from "../tiles/tile.js";
import { compileKinds } from "../tiles/tile-kinds.js";
import { countBits, setOf, type TileSet, tilesIn } from "../tiles/tile-set.js";
import { CHOWS, findSplits, PAIRS, PUNGS, SINGLES } from "./splits.js";

export const STANDARD = "standard";

export interface CompiledShape {
  id: string;
  /** It is the shape of a hand that wins on a flower. */
  onFlower: boolean;
  /** Its winning flower may come from a seat. */
  robbed: boolean;
  allowsMelds: boolean;
  /** The kinds that every hand of this shape holds, and the most kinds that one can hold an odd number of. */
  required: TileSet;
  mostOdd: number;
  layouts: (concealed: Counts) => readonly TileGroup[][];
}

const NO_LAYOUTS: readonly TileGroup[][] = [];

function makeShape(
  id: string,
  layouts: CompiledShape["layouts"],
  {
    onFlower = false,
    robbed = false,
    allowsMelds = false,
    required = setOf([]),
    mostOdd = FIRST_FLOWER,
  }: Partial<CompiledShape>,
): CompiledShape {
  return { id, onFlower, robbed, allowsMelds, required, mostOdd, layouts };
}

export const STANDARD_SHAPE: CompiledShape = makeShape(STANDARD, findSplits, { allowsMelds: true });

/** False only if neither this holding nor any that differs from it by one tile has the shape. */
export function isNear({ allowsMelds, required, mostOdd }: CompiledShape, holding: Holding): boolean {
  if (allowsMelds) return true;
  const { melds, suited, other } = holding;
  if (melds.length > 0 || countBits(required.other & ~other) + countBits(required.suited & ~suited) > 1) return false;
  // Changing one tile for another changes two counts.
  return countOdd(holding.concealed) <= mostOdd + 2;
}

function layOutPairs(counts: Counts, pungs: number, fourAlike: boolean): readonly TileGroup[][] {
  if (countOdd(counts) !== pungs) return NO_LAYOUTS;
  const groups: TileGroup[] = [];
  for (let tile = 0; tile < FIRST_FLOWER; tile++) {
    const count = countOf(counts, tile);
    if (count === 1 || (count === 4 && !fourAlike)) return NO_LAYOUTS;
    if (count === 3) {
      groups.push(PUNGS[tile]);
    } else {
      for (let paired = 0; paired < count; paired += 2) groups.push(PAIRS[tile]);
    }
  }
  return [groups];
}

interface Quota {
  tiles: Tile[];
  count: number;
  apart: number;
}

function compileQuota({ of, count, apart = 1 }: Singles): Quota {
  const tiles = tilesIn(compileKinds(of));
  return { tiles, count: count ?? tiles.length, apart };
}

function meetsQuota(counts: Counts, { tiles, count, apart }: Quota): boolean {
  const held = tiles.filter((tile) => countOf(counts, tile) > 0);
  const tooClose = (tile: Tile, index: number): boolean =>
    index > 0 && tile < FIRST_WIND && suitOf(tile) === suitOf(held[index - 1]) && tile - held[index - 1] < apart;
  return held.length === count && !held.some(tooClose);
}

/** Takes `sets` sets out in every way, lowest tile first, and keeps the ways that leave the singles and one pair. */
function layOutSingles(counts: Counts, quotas: Quota[], sets: number, first: Tile): TileGroup[][] {
  if (sets === 0) {
    if (!quotas.every((quota) => meetsQuota(counts, quota))) return [];
    const groups = quotas
      .flatMap(({ tiles }) => tiles.filter((tile) => countOf(counts, tile) > 0))
      .sort((a, b) => a - b);
    // The quotas' tiles are one short of what is left, so the hand fits only if that last tile doubles one of them.
    if (!groups.some((tile) => countOf(counts, tile) === 2)) return [];
    return [groups.map((tile) => (countOf(counts, tile) === 2 ? PAIRS : SINGLES)[tile])];
  }
  const layouts: TileGroup[][] = [];
  const takeOut = (set: TileGroup, tiles: Tile[], next: Tile): void => {
    const rest = counts.slice();
    for (const tile of tiles) {
      if (countOf(rest, tile) === 0) return;
      addTo(rest, tile, -1);
    }
    for (const groups of layOutSingles(rest, quotas, sets - 1, next)) layouts.push([...groups, set]);
  };
  for (let tile = first; tile < FIRST_FLOWER; tile++) {
    if (countOf(counts, tile) >= 3) takeOut(PUNGS[tile], [tile, tile, tile], tile);
    if (countOf(counts, tile) > 0 && startsChow(tile)) takeOut(CHOWS[tile], [tile, tile + 1, tile + 2], tile);
  }
  return layouts;
}

function layOutLoose(counts: Counts): TileGroup[][] {
  return [SINGLES.flatMap((single) => Array<TileGroup>(countOf(counts, single.tile)).fill(single))];
}

export function compileShape(id: string, shape: Shape): CompiledShape {
  if (shape.kind === "bonus")
    return makeShape(id, layOutLoose, { onFlower: true, robbed: shape.robbed, allowsMelds: true });
  if (shape.kind === "pairs") {
    const { pungs = 0, fourAlike = false } = shape;
    return makeShape(id, (counts) => layOutPairs(counts, pungs, fourAlike), { mostOdd: pungs });
  }
  const quotas = shape.singles.map(compileQuota);
  const required = setOf(quotas.flatMap(({ tiles, count }) => (count === tiles.length ? tiles : [])));
  return makeShape(id, (counts) => layOutSingles(counts, quotas, shape.sets ?? 0, 0), { required });
}
