// Different single tiles, one of them perhaps twice, and so many sets.

import { CHOWS, PAIRS, PUNGS, SINGLES, type TileGroup } from "../hand/group.js";
import { hasChowFrom, type Supply } from "../hand/setup.js";
import { type Counts, countOf, takenOut } from "../tiles/counts.js";
import { COLOURINGS, type Colouring, inEveryColouring, letteredTiles } from "../tiles/suit-letters.js";
import { FIRST_WIND, suitOf, type TileIndex } from "../tiles/tile.js";
import { compileKinds } from "../tiles/tile-kinds.js";
import { PLAYING, TileSet } from "../tiles/tile-set.js";
import type { Singles } from "../types/pattern.js";
import { type CompiledShape, misfit, type ShapeOf, type ShapeScope } from "./shape.js";
import { shapeOfSplits, type Visit } from "./split-shape.js";

/** So many of these tiles, with at least this difference between two numbers of a suit. */
export interface Quota {
  kinds: TileSet;
  tiles: readonly TileIndex[];
  count: number;
  apart: number;
}

function compileQuota({ of, lettered = [], count, apart = 1 }: Singles, colouring: Colouring): Quota {
  const kinds = compileKinds(of).ever.union(TileSet.of(lettered.flatMap((word) => letteredTiles(word, colouring))));
  return { kinds, tiles: kinds.list(), count: count ?? kinds.size, apart };
}

/** The shape's quotas, for each way of giving its suit letters suits. */
export function listQuotas({ singles }: ShapeOf<"singles">): Quota[][] {
  const quotasIn = (colouring: Colouring): Quota[] => singles.map((entry) => compileQuota(entry, colouring));
  if (!singles.some(({ lettered }) => lettered)) return [quotasIn(COLOURINGS[0])];
  return inEveryColouring(quotasIn, (quotas) => quotas.map(({ tiles }) => tiles).join(" "));
}

export function isTooClose(tile: TileIndex, last: TileIndex | undefined, { apart }: Quota): boolean {
  return last !== undefined && tile < FIRST_WIND && suitOf(tile) === suitOf(last) && tile - last < apart;
}

/** The groups total the size of the hand, so once all are taken out, no tile is left. */
function searchSingles(counts: Counts, quotas: readonly Quota[], hasPair: boolean, visit: Visit): boolean {
  const from = (
    left: Counts,
    chosen: TileGroup[],
    index: number,
    place: number,
    wanted: number,
    needsPair: boolean,
  ): boolean => {
    const quota = quotas[index];
    if (wanted === 0) {
      if (index + 1 < quotas.length) return from(left, chosen, index + 1, 0, quotas[index + 1].count, needsPair);
      return !needsPair && visit([...chosen].sort((a, b) => a.tile - b.tile));
    }
    if (quota.tiles.length - place < wanted) return false;
    const tile = quota.tiles[place];
    const take = (group: TileGroup): boolean => {
      const rest = takenOut(left, group.members);
      if (!rest || countOf(rest, tile) > 0) return false;
      return from(rest, [...chosen, group], index, place + 1, wanted - 1, needsPair && group.size === 1);
    };
    const fits = !isTooClose(tile, wanted < quota.count ? chosen[chosen.length - 1].tile : undefined, quota);
    return (
      (fits && (take(SINGLES[tile]) || (needsPair && take(PAIRS[tile])))) ||
      (countOf(left, tile) === 0 && from(left, chosen, index, place + 1, wanted, needsPair))
    );
  };
  return from(counts, [], 0, 0, quotas[0].count, hasPair);
}

/** Every pung and chow that the set can build, in tile order. */
export function listSets(supply: Supply): TileGroup[] {
  return PUNGS.filter(({ tile }) => supply.copies[tile] > 0).flatMap((pung) =>
    hasChowFrom(pung.tile, supply) ? [pung, CHOWS[pung.tile]] : [pung],
  );
}

function countLacking(quotas: readonly Quota[], held: TileSet): number {
  let lacking = 0;
  for (const { count, kinds, tiles } of quotas) lacking += Math.max(0, count - tiles.length + kinds.countOutside(held));
  return lacking;
}

export function compileSingles(shape: ShapeOf<"singles">, scope: ShapeScope): CompiledShape {
  const { sets = 0, melds: mayMeld, pair = true } = shape;
  const choices = listQuotas(shape);
  const candidates = sets > 0 ? listSets(scope.supply) : [];
  const search = (left: Counts, wanted: number, first: number, visit: Visit): boolean => {
    if (wanted === 0) return choices.some((quotas) => searchSingles(left, quotas, pair, visit));
    return candidates.some((set, place) => {
      const rest = place >= first && takenOut(left, set.members);
      return rest && search(rest, wanted - 1, place, (split) => visit([...split, set]));
    });
  };

  return shapeOfSplits(
    {
      takes: (melds) => melds.length <= (mayMeld ? sets : 0),
      lacksAtLeast(_, held) {
        let least = scope.handSize;
        for (const quotas of choices) least = Math.min(least, countLacking(quotas, held));
        return least;
      },
      search: (concealed, melds, visit) => search(concealed, sets - melds.length, 0, visit),
    },
    scope,
  );
}

export function singlesFaults(shape: ShapeOf<"singles">, handSize: number): string[] {
  const { singles, sets = 0, pair = true } = shape;
  const choices = listQuotas(shape);
  const size = (quotas: Quota[]): number => quotas.reduce((sum, { count }) => sum + count, Number(pair) + 3 * sets);
  const overlap = (quotas: Quota[]): boolean =>
    quotas.some((a, place) => quotas.slice(place + 1).some((b) => a.kinds.overlaps(b.kinds)));
  const isStray = ({ of }: Singles): boolean =>
    compileKinds(of).bySeatAndRound !== undefined || !compileKinds(of).ever.isWithin(PLAYING);
  return [
    ...(choices.some((quotas) => size(quotas) !== handSize) ? [misfit(handSize)] : []),
    ...(choices.some(overlap) ? ["A tile is in two entries of singles. Keep it in one."] : []),
    ...(singles.some(isStray) ? ["singles takes only suit tiles and honours, the same for every seat."] : []),
  ];
}
