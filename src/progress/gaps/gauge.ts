// The distance of a hand to the nearest of a ruleset's shapes.

import type { Rules } from "../../compile/rules.js";
import type { Holding } from "../../hand/holding.js";
import { type Counts, countOf, countsOfCopies } from "../../tiles/counts.js";
import { JOKER } from "../../tiles/tile.js";
import { TileSet } from "../../tiles/tile-set.js";
import { gapToCard } from "../card/lines.js";
import { type Gap, nearer, OUT_OF_REACH } from "./gap.js";
import { listMeasures } from "./kinds.js";
import { positionOf } from "./position.js";

/**
 * The gap of a holding, were these its concealed tiles, with its jokers in their places. A kind may be wanted although
 * the hand has every copy of it.
 */
export type Gauge = (holding: Holding, concealed: Counts) => Gap;

function gaugeOfSets(rules: Rules): Gauge {
  const measures = listMeasures(rules);
  const stock = countsOfCopies(rules.supply.copies);
  const joker = TileSet.of([JOKER]);
  return (holding, concealed) => {
    const position = positionOf(holding, concealed, stock);
    if (!position) return OUT_OF_REACH;
    let best = OUT_OF_REACH;
    for (const measure of measures) best = nearer(best, measure(position, best.lacking));
    if (position.jokerRoom === 0) return best;
    // A joker fills any open place, so each one that is held or drawn is one tile nearer.
    return { lacking: best.lacking - countOf(concealed, JOKER), wanted: best.wanted.union(joker) };
  };
}

const gaugesMemo: WeakMap<Rules, Gauge> = new WeakMap();

export function gaugeOf(rules: Rules): Gauge {
  let gauge = gaugesMemo.get(rules);
  if (!gauge) {
    const { card, supply } = rules;
    gauge = card ? (holding, concealed) => gapToCard(holding, concealed, card, supply) : gaugeOfSets(rules);
    gaugesMemo.set(rules, gauge);
  }
  return gauge;
}
