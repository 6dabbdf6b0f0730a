import type { CheckedHand } from "../../hand/check.js";
import { NO_GUARD } from "../../hand/features/guard.js";
import { searchSplits } from "../../shapes/splits.js";
import { beforeWin, waitsOf } from "../../shapes/waits.js";
import { takenOut } from "../../tiles/counts.js";
import { FIRST_WIND, suitOf } from "../../tiles/tile.js";
import { NO_HITS, winningGroup } from "../hits.js";
import type { CompiledTest, Scope } from "../test.js";

function hasOpenWait(hand: CheckedHand, scope: Scope): boolean {
  const { waits } = waitsOf(hand, scope);
  const low = waits[0];
  if (waits.length !== 2 || waits[1] !== low + 3 || low >= FIRST_WIND || suitOf(low) !== suitOf(low + 3)) return false;
  const rest = takenOut(beforeWin(hand), [low + 1, low + 2]);
  return rest !== undefined && searchSplits(rest, scope.supply, () => true);
}

/** One hit if there are two waits, and they are the ends of two adjacent tiles beside which the rest is sets and the pair. */
export function compileOpenWait(scope: Scope): CompiledTest {
  scope.needSets("open-wait");
  return {
    hits: (reading) => (hasOpenWait(reading.hand, scope) ? [winningGroup(reading)] : NO_HITS),
    guard: NO_GUARD,
    mostHits: 1,
    usesRound: false,
  };
}
