// The shapes, each compiled to a function that lays out a hand's concealed tiles.

import type { Shape, Singles } from "../format/pattern.js";
import type { TileGroup } from "../hand/group.js";
import type { Holding } from "../hand/holding.js";
import { type Counts, FIRST_FLOWER, FIRST_WIND, startsChow, suitOf, type Tile } from "../tiles/tile.js";
import { compileKinds } from "../tiles/tile-kinds.js";
import { countBits, HONOUR_BITS, setOf, type TileSet, tilesIn } from "../tiles/tile-set.js";
import { CHOWS, findSplits, PAIRS, PUNGS, SINGLES } from "./splits.js";

export const STANDARD = "standard";

export interface CompiledShape {
  id: string;
  /** It is the shape of a hand that wins on a flower. */
  onFlower: boolean;
  /** False only if neither this holding nor any that differs from it by one tile has the shape. */
  isNear: (holding: Holding) => boolean;
  layouts: (concealed: Counts) => readonly TileGroup[][];
}

const NO_LAYOUTS: readonly TileGroup[][] = [];

export const STANDARD_SHAPE: CompiledShape = { id: STANDARD, onFlower: false, isNear: () => true, layouts: findSplits };

function layOutPairs(counts: Counts, pungs: number, fourAlike: boolean): readonly TileGroup[][] {
  const groups: TileGroup[] = [];
  let pungsLeft = pungs;
  for (let tile = 0; tile < FIRST_FLOWER; tile++) {
    const count = counts[tile];
    if (count === 1 || (count === 4 && !fourAlike)) return NO_LAYOUTS;
    if (count === 3) {
      groups.push(PUNGS[tile]);
      pungsLeft--;
    } else {
      for (let paired = 0; paired < count; paired += 2) groups.push(PAIRS[tile]);
    }
  }
  return pungsLeft === 0 ? [groups] : NO_LAYOUTS;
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
  const held = tiles.filter((tile) => counts[tile] > 0);
  const tooClose = (tile: Tile, index: number): boolean =>
    index > 0 && tile < FIRST_WIND && suitOf(tile) === suitOf(held[index - 1]) && tile - held[index - 1] < apart;
  return held.length === count && !held.some(tooClose);
}

/** Takes `sets` sets out in every way, lowest tile first, and keeps the ways that leave the singles and one pair. */
function layOutSingles(counts: Counts, quotas: Quota[], sets: number, first: Tile): TileGroup[][] {
  if (sets === 0) {
    if (!quotas.every((quota) => meetsQuota(counts, quota))) return [];
    const groups = quotas.flatMap(({ tiles }) => tiles.filter((tile) => counts[tile] > 0)).sort((a, b) => a - b);
    // The quotas' tiles are one short of what is left, so the hand fits only if that last tile doubles one of them.
    if (!groups.some((tile) => counts[tile] === 2)) return [];
    return [groups.map((tile) => (counts[tile] === 2 ? PAIRS : SINGLES)[tile])];
  }
  const layouts: TileGroup[][] = [];
  const takeOut = (set: TileGroup, tiles: Tile[], next: Tile): void => {
    const rest = counts.slice();
    if (!tiles.every((tile) => rest[tile]-- > 0)) return;
    for (const groups of layOutSingles(rest, quotas, sets - 1, next)) layouts.push([...groups, set]);
  };
  for (let tile = first; tile < FIRST_FLOWER; tile++) {
    if (counts[tile] >= 3) takeOut(PUNGS[tile], [tile, tile, tile], tile);
    if (counts[tile] > 0 && startsChow(tile)) takeOut(CHOWS[tile], [tile, tile + 1, tile + 2], tile);
  }
  return layouts;
}

/** The kinds held, leaving out bonus tiles. */
function countKinds({ suited, other }: TileSet): number {
  return countBits(suited) + countBits(other & HONOUR_BITS);
}

export function compileShape(id: string, shape: Shape, handSize: number): CompiledShape {
  if (shape.kind === "bonus") {
    const layouts = (counts: Counts): TileGroup[][] => [
      SINGLES.flatMap((single) => Array<TileGroup>(counts[single.tile]).fill(single)),
    ];
    return { id, onFlower: true, isNear: () => true, layouts };
  }
  if (shape.kind === "pairs") {
    const { pungs = 0, fourAlike = false } = shape;
    const groupCount = (handSize - pungs) / 2;
    return {
      id,
      onFlower: false,
      isNear: (holding) => holding.melds.length === 0 && countKinds(holding) <= groupCount + 1,
      layouts: (counts) => layOutPairs(counts, pungs, fourAlike),
    };
  }
  const quotas = shape.singles.map(compileQuota);
  const required = setOf(quotas.flatMap(({ tiles, count }) => (count === tiles.length ? tiles : [])));
  return {
    id,
    onFlower: false,
    isNear: ({ melds, suited, other }) =>
      melds.length === 0 && countBits(required.other & ~other) + countBits(required.suited & ~suited) <= 1,
    layouts: (counts) => layOutSingles(counts, quotas, shape.sets ?? 0, 0),
  };
}
