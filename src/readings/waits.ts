import type { CheckedHand } from "../hand/check.js";
import type { Holding } from "../hand/holding.js";
import { type Counts, FIRST_FLOWER, FIRST_WIND, NO_TILE, suitOf, type Tile } from "../tiles/tile.js";
import { type CompiledShape, STANDARD_SHAPE } from "./shapes.js";
import { findSplits } from "./splits.js";

/** What finding waits needs to know of a ruleset. */
export interface WaitRules {
  shapes: readonly CompiledShape[];
  copies: readonly number[];
}

/**
 * Rules out most tiles before a split is tried. A suit whose tiles number a multiple of three would be left with one
 * over, and a new tile joins a group only beside a copy of itself or a neighbour.
 */
function mightCompleteSets(short: Counts, suitSizes: number[], tile: Tile): boolean {
  if (suitSizes[suitOf(tile)] % 3 === 0) return false;
  return short[tile] > 0 || (tile < FIRST_WIND && (short[tile + 1] > 0 || (tile > 0 && short[tile - 1] > 0)));
}

function concealedWithout({ concealed }: Holding, tile: Tile): Counts {
  const counts = concealed.slice();
  if (tile !== NO_TILE) counts[tile]--;
  return counts;
}

/** The tiles that would complete the holding, less `winningTile` if it has one. */
export function findWaits(holding: Holding, winningTile: Tile, { shapes, copies }: WaitRules): Tile[] {
  const short = concealedWithout(holding, winningTile);
  const suitSizes = [0, 0, 0, 0];
  for (let tile = 0; tile < FIRST_FLOWER; tile++) suitSizes[suitOf(tile)] += short[tile];
  const near = shapes.filter((shape) => !shape.onFlower && shape.isNear(holding));
  const waits: Tile[] = [];
  for (let tile = 0; tile < FIRST_FLOWER; tile++) {
    if (holding.held[tile] >= copies[tile] && tile !== winningTile) continue;
    for (const shape of near) {
      if (shape === STANDARD_SHAPE && !mightCompleteSets(short, suitSizes, tile)) continue;
      short[tile]++;
      const completes = shape.layouts(short).length > 0;
      short[tile]--;
      if (!completes) continue;
      waits.push(tile);
      break;
    }
  }
  return waits;
}

export function waitsOf(hand: CheckedHand, rules: WaitRules): readonly Tile[] {
  hand.waits ??= findWaits(hand.holding, hand.flowerWin ? NO_TILE : hand.winningTile, rules);
  return hand.waits;
}

/** There are two waits, and they are the ends of two adjacent tiles beside which the rest is sets and the pair. */
export function hasOpenWait(hand: CheckedHand, rules: WaitRules): boolean {
  const waits = waitsOf(hand, rules);
  if (waits.length !== 2) return false;
  const [low, high] = waits;
  if (high !== low + 3 || high >= FIRST_WIND || suitOf(low) !== suitOf(high)) return false;
  const rest = concealedWithout(hand.holding, hand.flowerWin ? NO_TILE : hand.winningTile);
  return rest[low + 1]-- > 0 && rest[low + 2]-- > 0 && findSplits(rest).length > 0;
}
