import type { CheckedHand } from "../hand/check.js";
import { asWinning, type TileGroup } from "../hand/group.js";
import { appended } from "../tiles/lists.js";
import { hasTile } from "../tiles/tile-set.js";
import { NO_SEAT } from "../tiles/wind.js";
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
function addLayouts(layouts: Layout[], hand: CheckedHand, shape: string, concealed: readonly TileGroup[]): Layout[] {
  const { holding, winningTile, from } = hand;
  const { melds } = holding;
  let summary: Summary | undefined;
  for (let place = 0; place < concealed.length; place++) {
    // Identical groups are one object, side by side, and the winning tile in either is the same reading.
    if (!hasTile(concealed[place], winningTile) || (place > 0 && concealed[place] === concealed[place - 1])) continue;
    // Copied by hand: `concat` is slow for lists this short.
    const groups = new Array<TileGroup>(concealed.length + melds.length);
    for (let at = 0; at < groups.length; at++)
      groups[at] = at < concealed.length ? concealed[at] : melds[at - concealed.length];
    groups[place] = asWinning(concealed[place], from);
    summary ??= summarise(groups);
    layouts = appended(layouts, { hand, shape, groups, line: NO_LINE, summary });
  }
  return hand.flowerWin ? appended(layouts, makeLayout(hand, shape, [...concealed, ...melds])) : layouts;
}

/** Every reading of the hand in these shapes. */
export function listLayouts(hand: CheckedHand, shapes: readonly CompiledShape[]): Layout[] {
  let layouts: Layout[] = [];
  for (const shape of shapes) {
    if (shape.onFlower !== hand.flowerWin || !isNear(shape, hand.holding)) continue;
    if (shape.onFlower && !shape.robbed && hand.from !== NO_SEAT) continue;
    for (const groups of shape.layouts(hand.holding.concealed)) layouts = addLayouts(layouts, hand, shape.id, groups);
  }
  return layouts;
}
