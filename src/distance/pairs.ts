// The distance to so many pungs, and otherwise pairs.

import type { Supply } from "../hand/setup.js";
import type { ShapeOf, ShapeScope } from "../shapes/shape.js";
import { countOdd, countOf, countPlaying } from "../tiles/counts.js";
import { JOKER } from "../tiles/tile.js";
import { PLAYING } from "../tiles/tile-set.js";
import { type Measure, OUT_OF_REACH } from "./gap.js";
import { buildGraph, type Graph, type Step, shortestPaths } from "./paths.js";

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

export function measurePairs(shape: ShapeOf<"pairs">, { handSize, supply }: ShapeScope): Measure {
  const { pungs = 0, fourAlike = false, melds: mayMeld } = shape;
  const pairs = (handSize - 3 * pungs) / 2;
  const byMelds = Array.from({ length: mayMeld ? pungs + 1 : 1 }, (_, melds) =>
    graphOf([0, pungs - melds, pairs], fourAlike, supply),
  );
  return (position, within) => {
    const { held, melds } = position;
    if (!melds.every(({ isPung }) => isPung)) return OUT_OF_REACH;
    // A group lacks a tile unless two of it are held.
    const pairsHeld = (countPlaying(held) - countOf(held, JOKER) - countOdd(held)) / 2;
    if (pairs + pungs - melds.length - pairsHeld > within) return OUT_OF_REACH;
    return shortestPaths(byMelds[melds.length], position, within);
  };
}
