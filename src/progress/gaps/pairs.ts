// The distance to so many pungs, and otherwise pairs.

import type { Supply } from "../../hand/setup.js";
import type { ShapeOf, ShapeScope } from "../../shapes/shape.js";
import { type Counts, countOdd, countOf, countPlaying, countsOfSuits, inSuit } from "../../tiles/counts.js";
import { HONOURS, oddOnes, repeatedOnes, type SuitCounts } from "../../tiles/suit.js";
import { JOKER } from "../../tiles/tile.js";
import { NO_TILES, PLAYING, TileSet } from "../../tiles/tile-set.js";
import { OUT_OF_REACH } from "./gap.js";
import { buildGraph, type Graph, type Step, shortestPaths } from "./paths.js";
import type { Measure } from "./position.js";

type State = [place: number, pungs: number, pairs: number];

function graphOf(start: State, fourAlike: boolean, { copies: supply }: Supply): Graph | undefined {
  const tiles = PLAYING.list().filter((tile) => supply[tile] > 0);
  return buildGraph(start, ([place, pungsLeft, pairsLeft]) => {
    if (pungsLeft + pairsLeft === 0) return "end";
    const tile = tiles[place];
    const steps: Step<State>[] = [];
    for (let pungs = 0; pungs <= pungsLeft && place < tiles.length; pungs++) {
      for (let pairs = 0; pairs <= pairsLeft && (fourAlike || pungs + pairs <= 1); pairs++) {
        const copies = 3 * pungs + 2 * pairs;
        if (copies <= supply[tile] + supply[JOKER])
          steps.push({ tile, copies, to: [place + 1, pungsLeft - pungs, pairsLeft - pairs] });
      }
    }
    return steps;
  });
}

function pickKinds(held: Counts, pick: (suit: SuitCounts) => SuitCounts): TileSet {
  return TileSet.ofCounts(
    countsOfSuits(pick(inSuit(held, 0)), pick(inSuit(held, 1)), pick(inSuit(held, 2)), pick(inSuit(held, HONOURS))),
  );
}

/** Four alike are two. */
function countPairs(held: Counts): number {
  return (countPlaying(held) - countOf(held, JOKER) - countOdd(held)) / 2;
}

/**
 * Pairs alone need no search: those held are kept, then lone tiles are matched, and then any kinds will do. Searching
 * took two fifths of the time under rules with seven pairs.
 */
function measureOnlyPairs(pairs: number, fourAlike: boolean, kinds: TileSet): Measure {
  return ({ held, melds }, within) => {
    if (melds.length > 0 || pairs - countPairs(held) > within) return OUT_OF_REACH;
    const spent = fourAlike ? NO_TILES : pickKinds(held, repeatedOnes);
    const lone = pickKinds(held, oddOnes).without(spent);
    const open = pairs - (fourAlike ? countPairs(held) : spent.size);
    if (lone.size >= open) return { lacking: open, wanted: lone };
    return { lacking: 2 * open - lone.size, wanted: kinds.without(spent) };
  };
}

export function measurePairs(shape: ShapeOf<"pairs">, { handSize, supply }: ShapeScope): Measure {
  const { pungs = 0, fourAlike = false, melds: mayMeld } = shape;
  const pairs = (handSize - 3 * pungs) / 2;
  const kinds = PLAYING.intersection(TileSet.where((tile) => supply.copies[tile] > 0));
  if (pungs === 0 && kinds.size >= pairs) return measureOnlyPairs(pairs, fourAlike, kinds);
  const byMelds = Array.from({ length: mayMeld ? pungs + 1 : 1 }, (_, melds) =>
    graphOf([0, pungs - melds, pairs], fourAlike, supply),
  );
  return (position, within) => {
    const { held, melds } = position;
    if (!melds.every(({ isPung }) => isPung)) return OUT_OF_REACH;
    // A group lacks a tile unless two of it are held.
    if (pairs + pungs - melds.length - countPairs(held) > within) return OUT_OF_REACH;
    return shortestPaths(byMelds[melds.length], position, within);
  };
}
