// The distance to different single tiles, one of them perhaps twice, and so many sets.

import type { ShapeOf, ShapeScope } from "../../shapes/shape.js";
import { isTooClose, listQuotas, listSets, type Quota } from "../../shapes/singles.js";
import type { TileIndex } from "../../tiles/tile.js";
import { TileSet } from "../../tiles/tile-set.js";
import { type Gap, nearer, OUT_OF_REACH, together } from "./gap.js";
import { buildGraph, type Graph, type Step, shortestPaths } from "./paths.js";
import type { Measure } from "./position.js";
import { type Position, reserve } from "./position.js";

type State = [quota: number, place: number, wanted: number, pairs: number];

function graphOf(quotas: readonly Quota[], hasPair: boolean): Graph | undefined {
  return buildGraph<State>([0, 0, quotas[0].count, Number(hasPair)], ([index, place, wanted, pairs]) => {
    if (index === quotas.length) return pairs === 0 ? "end" : [];
    const quota = quotas[index];
    const tile = quota.tiles[place];
    if (wanted === 0) return [{ tile: 0, copies: 0, to: [index + 1, 0, quotas[index + 1]?.count ?? 0, pairs] }];
    if (quota.tiles.length - place < wanted) return [];
    let next = place + 1;
    while (next < quota.tiles.length && isTooClose(quota.tiles[next], tile, quota)) next++;
    const steps: Step<State>[] = [
      { tile, copies: 0, to: [index, place + 1, wanted, pairs] },
      { tile, copies: 1, to: [index, next, wanted - 1, pairs] },
    ];
    return pairs > 0 ? [...steps, { tile, copies: 2, to: [index, next, wanted - 1, 0] }] : steps;
  });
}

/** The most of a quota's singles that these kinds could be. Taking the lowest that is far enough loses nothing. */
function countServed(quota: Quota, held: TileSet): number {
  if (quota.apart === 1) return quota.tiles.length - quota.kinds.countOutside(held);
  let served = 0;
  let last: TileIndex | undefined;
  for (const tile of quota.tiles) {
    if (!held.has(tile) || isTooClose(tile, last, quota)) continue;
    served++;
    last = tile;
  }
  return served;
}

function lacksAtLeast(quotas: readonly Quota[], held: TileSet): number {
  let lacking = 0;
  for (const quota of quotas) lacking += Math.max(0, quota.count - countServed(quota, held));
  return lacking;
}

export function measureSingles(shape: ShapeOf<"singles">, { supply }: ShapeScope): Measure {
  const { sets = 0, melds: mayMeld, pair = true } = shape;
  const choices = listQuotas(shape).map((quotas) => ({ quotas, graph: graphOf(quotas, pair) }));
  const candidates = sets > 0 ? listSets(supply) : [];

  /** Tries each set from `first` on in the next place for one, and the singles once there is no such place. */
  const search = (position: Position, within: number, setsLeft: number, first: number): Gap => {
    const held = TileSet.ofCounts(position.held);
    let best = OUT_OF_REACH;
    let isNear = false;
    for (const { quotas, graph } of choices) {
      const bound = Math.min(within, best.lacking);
      if (lacksAtLeast(quotas, held) > bound) continue;
      isNear = true;
      if (setsLeft === 0) best = nearer(best, shortestPaths(graph, position, bound));
    }
    for (let place = first; isNear && setsLeft > 0 && place < candidates.length; place++) {
      const reserved = reserve(position, candidates[place].members);
      if (!reserved) continue;
      const { gap, rest } = reserved;
      const bound = Math.min(within, best.lacking) - gap.lacking;
      best = nearer(best, together(gap, search(rest, bound, setsLeft - 1, place)));
    }
    return best;
  };

  return (position, within) => {
    const melds = position.melds.length;
    return melds > (mayMeld ? sets : 0) ? OUT_OF_REACH : search(position, within, sets - melds, 0);
  };
}
