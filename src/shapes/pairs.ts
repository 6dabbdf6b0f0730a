// So many pungs, and otherwise pairs.

import { namedAs } from "../data/names.js";
import { PAIRS, PUNGS, type TileGroup } from "../hand/group.js";
import type { Supply } from "../hand/setup.js";
import { printable } from "../input/wording.js";
import { type Counts, countJokers, countLone, countOdd, countOf } from "../tiles/counts.js";
import { FIRST_FLOWER, type TileIndex } from "../tiles/tile.js";
import { type CompiledShape, misfit, notAWinningHand, type ShapeOf, type ShapeScope } from "./shape.js";
import { hasSplit, type Splitter, shapeOfSplits, type Visit } from "./split-shape.js";

/** At each tile it chooses pungs and pairs that use up the naturals. Once they fill the hand, no joker is left either. */
function search(counts: Counts, pungsWanted: number, fourAlike: boolean, { copies }: Supply, visit: Visit): boolean {
  const chosen: TileGroup[] = [];
  const from = (tile: TileIndex, pungsLeft: number, jokers: number): boolean => {
    if (tile === FIRST_FLOWER) return pungsLeft + jokers === 0 && visit(chosen);
    if (copies[tile] === 0) return from(tile + 1, pungsLeft, jokers);
    const depth = chosen.length;
    const held = countOf(counts, tile);
    for (let pungs = 0; pungs <= pungsLeft; pungs++) {
      for (let pairs = 0; 3 * pungs + 2 * pairs <= held + jokers && (fourAlike || pungs + pairs <= 1); pairs++) {
        const filled = 3 * pungs + 2 * pairs - held;
        if (filled < 0) continue;
        for (let added = 0; added < pungs + pairs; added++) chosen.push((added < pungs ? PUNGS : PAIRS)[tile]);
        if (from(tile + 1, pungsLeft - pungs, jokers - filled)) return true;
        while (chosen.length > depth) chosen.pop();
      }
    }
    return false;
  };
  return from(0, pungsWanted, countJokers(counts));
}

function splitterOf({ pungs = 0, melds: mayMeld }: ShapeOf<"pairs">, fourAlike: boolean, supply: Supply): Splitter {
  return {
    takes: (melds) =>
      melds.length === 0 || (mayMeld === true && melds.length <= pungs && melds.every(({ isPung }) => isPung)),
    lacksAtLeast: (concealed) => Math.max(countOdd(concealed) - pungs, countLone(concealed)),
    search: (concealed, melds, visit) => search(concealed, pungs - melds.length, fourAlike, supply, visit),
  };
}

export function compilePairs(shape: ShapeOf<"pairs">, scope: ShapeScope): CompiledShape {
  const { fourAlike = false } = shape;
  const lenient = splitterOf(shape, true, scope.supply);
  return shapeOfSplits(splitterOf(shape, fourAlike, scope.supply), scope, {
    whyNot({ holding, flowerWin }) {
      if (fourAlike || flowerWin || !hasSplit(lenient, holding)) return undefined;
      const words = namedAs(scope.id, shape.name);
      return notAWinningHand(
        "four-alike",
        `${printable(words.name)} needs different pairs under these rules: four alike are not two pairs.`,
        { words },
      );
    },
  });
}

export function pairsFaults({ pungs = 0 }: ShapeOf<"pairs">, handSize: number): string[] {
  const paired = handSize - 3 * pungs;
  return paired < 0 || paired % 2 !== 0 ? [misfit(handSize)] : [];
}
