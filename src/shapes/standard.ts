// Sets and a pair.

import type { CheckedHand } from "../hand/check.js";
import { type Counts, inSuit } from "../tiles/counts.js";
import { firstOddRank, HONOURS, isNearby, isWhole, plus, ranksInSuit, suitSize } from "../tiles/suit.js";
import type { TileIndex } from "../tiles/tile.js";
import { FLOWERS } from "../tiles/tile-set.js";
import type { Reason } from "../types/reason.js";
import { type CompiledShape, notAWinningHand, type ShapeScope } from "./shape.js";
import { type Splitter, shapeOfSplits } from "./split-shape.js";
import { searchSplits } from "./splits.js";

export const STANDARD = "standard";

/**
 * Suits split apart from each other, so a wait lies in a suit only if the other three are whole. One tile short, either
 * one suit has one tile over and waits for the pair, or two have two over and either may become sets.
 */
function findStandardWaits(short: Counts): TileIndex[] {
  const waits: TileIndex[] = [];
  let broken = 0;
  let uneven = 0;
  for (let suit = 0; suit <= HONOURS; suit++) {
    if (!isWhole(inSuit(short, suit), suit)) broken |= 1 << suit;
    if (suitSize(inSuit(short, suit)) % 3 !== 0) uneven++;
  }
  for (let suit = 0; suit <= HONOURS && uneven <= 2; suit++) {
    const counts = inSuit(short, suit);
    const over = suitSize(counts) % 3;
    if (broken & ~(1 << suit) || over === 0) continue;
    const step = suit !== HONOURS && over === 2 ? 3 : 1;
    for (let rank = step === 3 ? firstOddRank(counts) : 0; rank < ranksInSuit(suit); rank += step) {
      if (isNearby(counts, rank) && isWhole(plus(counts, rank, 1), suit)) waits.push(suit * 9 + rank);
    }
  }
  return waits;
}

function whyNot({ holding, flowerWin }: CheckedHand, handSize: number): Reason {
  if (flowerWin) {
    const have = holding.kinds.intersection(FLOWERS).size;
    return notAWinningHand(
      "no-flower-win",
      `Holding ${have} of the flowers and seasons is no win under these rules. Draw a replacement and play on.`,
    );
  }
  const sets = (handSize - 2) / 3;
  return notAWinningHand(
    "no-shape",
    `The tiles do not make ${sets} sets and a pair, or any other shape that these rules play. Check each suit for a tile that is left over.`,
  );
}

export function compileStandard(scope: ShapeScope): CompiledShape {
  const splitter: Splitter = {
    takes: () => true,
    lacksAtLeast: () => 0,
    search: (concealed, _, visit) => searchSplits(concealed, scope.supply, visit),
    naturalWaits: findStandardWaits,
  };
  return shapeOfSplits(splitter, scope, {
    standsAlone: true,
    feeds: true,
    whyNot: (hand) => whyNot(hand, scope.handSize),
  });
}
