import type { CheckedHand } from "../hand/check.js";
import { asWinning, type TileGroup } from "../hand/group.js";
import { hasTile } from "../tiles/tile-set.js";
import type { CompiledShape } from "./shapes.js";

/** A reading as the engine holds it: a shape, its groups, and among them the one that the winning tile completed. */
export interface Layout {
  hand: CheckedHand;
  shape: string;
  groups: readonly TileGroup[];
  /** On a card: the place of its line among the card's lines. */
  line: number;
}

export const NO_LINE = -1;

function addLayout(layouts: Layout[], hand: CheckedHand, shape: string, concealed: TileGroup[], winning: number): void {
  const groups = concealed.slice();
  if (!hand.flowerWin) groups[winning] = asWinning(groups[winning], hand.from);
  for (const meld of hand.holding.melds) groups.push(meld);
  layouts.push({ hand, shape, groups, line: NO_LINE });
}

/** Every reading of the hand in these shapes. */
export function listLayouts(hand: CheckedHand, shapes: readonly CompiledShape[]): Layout[] {
  const { holding, winningTile, flowerWin } = hand;
  const layouts: Layout[] = [];
  for (const shape of shapes) {
    if (shape.onFlower !== flowerWin || !shape.isNear(holding)) continue;
    for (const groups of shape.layouts(holding.concealed)) {
      for (let place = 0; place < groups.length; place++) {
        // Identical groups are one object, side by side, and the winning tile in either is the same reading.
        const takesTile = hasTile(groups[place], winningTile) && (place === 0 || groups[place] !== groups[place - 1]);
        if (takesTile) addLayout(layouts, hand, shape.id, groups, place);
      }
      if (flowerWin) addLayout(layouts, hand, shape.id, groups, 0);
    }
  }
  return layouts;
}
