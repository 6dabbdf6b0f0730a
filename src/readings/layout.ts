import type { CheckedHand } from "../hand/check.js";
import { asWinning, type TileGroup } from "../hand/group.js";
import { hasTile } from "../tiles/tile-set.js";
import { type CompiledShape, isNear } from "./shapes.js";
import { type Summary, summarise } from "./summary.js";

/** A reading as the engine holds it: a shape, its groups, and among them the one that the winning tile completed. */
export interface Layout {
  hand: CheckedHand;
  shape: string;
  groups: readonly TileGroup[];
  /** On a card: the place of its line among the card's lines. */
  line: number;
  summary: Summary;
}

const NO_LINE = -1;

export function makeLayout(
  hand: CheckedHand,
  shape: string,
  groups: readonly TileGroup[],
  line: number = NO_LINE,
): Layout {
  return { hand, shape, groups, line, summary: summarise(groups) };
}

/** Adds a reading for each place that the winning tile can take among these concealed groups. */
function addLayouts(layouts: Layout[], hand: CheckedHand, shape: string, concealed: readonly TileGroup[]): void {
  const { holding, winningTile, from } = hand;
  const all = holding.melds.length === 0 ? concealed : concealed.concat(holding.melds);
  const summary = summarise(all);
  if (hand.flowerWin) layouts.push({ hand, shape, groups: all, line: NO_LINE, summary });
  for (let place = 0; place < concealed.length; place++) {
    // Identical groups are one object, side by side, and the winning tile in either is the same reading.
    if (!hasTile(all[place], winningTile) || (place > 0 && all[place] === all[place - 1])) continue;
    const groups = all.slice();
    groups[place] = asWinning(all[place], from);
    layouts.push({ hand, shape, groups, line: NO_LINE, summary });
  }
}

/** Every reading of the hand in these shapes. */
export function listLayouts(hand: CheckedHand, shapes: readonly CompiledShape[]): Layout[] {
  const layouts: Layout[] = [];
  for (const shape of shapes) {
    if (shape.onFlower !== hand.flowerWin || !isNear(shape, hand.holding)) continue;
    for (const groups of shape.layouts(hand.holding.concealed)) addLayouts(layouts, hand, shape.id, groups);
  }
  return layouts;
}
