import type { CheckedHand, Waits } from "../hand/check.js";
import { copiesIn, type Holding } from "../hand/holding.js";
import type { Supply } from "../hand/setup.js";
import { type Counts, changed } from "../tiles/counts.js";
import { JOKER, NO_TILE, type TileIndex } from "../tiles/tile.js";
import type { CompiledShape } from "./shape.js";

/** What finding waits needs to know of a ruleset. */
export interface WaitRules {
  /** Those that are played. */
  shapes: readonly CompiledShape[];
  supply: Supply;
}

/** In tile order, the kinds in the set that would complete some shape, whether or not a copy is left. */
function findCompleting(holding: Holding, short: Counts, { shapes, supply }: WaitRules): TileIndex[] {
  const tiles: TileIndex[] = [];
  let isSorted = true;
  for (const shape of shapes) {
    for (const tile of shape.waits(holding, short)) {
      if (supply.copies[tile] === 0 || tiles.includes(tile)) continue;
      isSorted &&= tiles.length === 0 || tile > tiles[tiles.length - 1];
      tiles.push(tile);
    }
  }
  return isSorted ? tiles : tiles.sort((a, b) => a - b);
}

/** The waits of a holding that is one tile short, the joker among them. */
export function findWaits(holding: Holding, rules: WaitRules): TileIndex[] {
  return findCompleting(holding, holding.concealed, rules).filter(
    (tile) => copiesIn(holding.taken, tile) < rules.supply.copies[tile],
  );
}

/** The concealed tiles as they were before the win. */
export function beforeWin({ holding, winningTile, flowerWin }: CheckedHand): Counts {
  return flowerWin ? holding.concealed : changed(holding.concealed, winningTile, -1);
}

/** What a finished hand was waiting for. During play it is nothing. */
export function waitsOf(hand: CheckedHand, rules: WaitRules): Waits {
  if (hand.waitsMemo === undefined) {
    const { holding, winningTile } = hand;
    const completing = winningTile === NO_TILE ? [] : findCompleting(holding, beforeWin(hand), rules);
    if (completing[completing.length - 1] === JOKER) completing.pop();
    const isLeft = (tile: TileIndex): boolean =>
      tile === winningTile || copiesIn(holding.taken, tile) < rules.supply.copies[tile];
    hand.waitsMemo = { completing, waits: completing.every(isLeft) ? completing : completing.filter(isLeft) };
  }
  return hand.waitsMemo;
}
