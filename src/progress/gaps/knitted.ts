// The distance to groups that are written out with suit letters, and otherwise sets and a pair.

import { listKnits, setsBeside } from "../../shapes/knitted.js";
import type { ShapeOf, ShapeScope } from "../../shapes/shape.js";
import { TileSet } from "../../tiles/tile-set.js";
import { nearer, OUT_OF_REACH, together } from "./gap.js";
import type { Measure } from "./position.js";
import { reserve } from "./position.js";
import { measureSets } from "./standard.js";

export function measureKnitted(shape: ShapeOf<"knitted">, { handSize, supply }: ShapeScope): Measure {
  const knits = listKnits(shape, supply);
  const measureRest = measureSets(setsBeside(shape, handSize), supply);
  return (position, within) => {
    const held = TileSet.ofCounts(position.held);
    let best = OUT_OF_REACH;
    for (const { tiles, kinds } of knits) {
      const reserved = kinds.countOutside(held) <= Math.min(within, best.lacking) && reserve(position, tiles);
      if (reserved) best = nearer(best, together(reserved.gap, measureRest(reserved.rest, within)));
    }
    return best;
  };
}
