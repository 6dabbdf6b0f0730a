// The distance of a hand to the nearest of a ruleset's shapes.

import type { Rules } from "../../compile/rules.js";
import { onceEach } from "../../data/memo.js";
import type { Holding } from "../../hand/holding.js";
import type { Supply } from "../../hand/setup.js";
import { type Counts, countOf, countsOfCopies, withoutSuit } from "../../tiles/counts.js";
import { JOKER } from "../../tiles/tile.js";
import { EACH_SUIT, TileSet } from "../../tiles/tile-set.js";
import { gapToCard } from "../card/lines.js";
import { type Gap, nearer, OUT_OF_REACH } from "./gap.js";
import { listMeasures } from "./kinds.js";
import { type Measure, positionOf } from "./position.js";
import { measureSets } from "./standard.js";

/**
 * The gap of a holding, were these its concealed tiles, with its jokers in their places. A kind may be wanted although
 * the hand has every copy of it.
 */
type Gauge = (holding: Holding, concealed: Counts, voidSuit?: number) => Gap;

function gaugeOfSets(measures: readonly Measure[], supply: Supply): Gauge {
  const stock = countsOfCopies(supply.copies);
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

/** With a void suit, a hand is as near as its other tiles are in a set that lacks that suit. */
function gaugeOfSuits(measuresIn: (supply: Supply) => Measure[], supply: Supply): Gauge {
  if (!supply.voidSuit) return gaugeOfSets(measuresIn(supply), supply);
  const bySuit = EACH_SUIT.map((tiles, suit): Gauge => {
    const rest = { ...supply, copies: supply.copies.map((copies, tile) => (tiles.has(tile) ? 0 : copies)) };
    const gauge = gaugeOfSets(measuresIn(rest), rest);
    return (holding, concealed) =>
      holding.melds.some(({ kinds }) => kinds.overlaps(tiles))
        ? OUT_OF_REACH
        : gauge(holding, withoutSuit(concealed, suit));
  });
  return (holding, concealed, voidSuit) =>
    (voidSuit === undefined ? bySuit : [bySuit[voidSuit]]).map((gauge) => gauge(holding, concealed)).reduce(nearer);
}

export const gaugeOf: (rules: Rules) => Gauge = onceEach((rules) => {
  const { card, supply } = rules;
  return card
    ? (holding, concealed) => gapToCard(holding, concealed, card, supply)
    : gaugeOfSuits((some) => listMeasures({ ...rules, supply: some }), supply);
});

/** For a part of a hand, which needs only so many sets and a pair. */
export function gaugeOfPart(sets: number, rules: Rules): Gauge {
  return gaugeOfSuits((supply) => [measureSets(sets, supply)], rules.supply);
}
