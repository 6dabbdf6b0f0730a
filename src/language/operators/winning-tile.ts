import { NO_GUARD } from "../../hand/features/guard.js";
import { NO_TILE } from "../../tiles/tile.js";
import { compileKinds, kindsAt } from "../../tiles/tile-kinds.js";
import { NO_HITS, winningGroup } from "../hits.js";
import type { CompiledTest, TestOf } from "../test.js";

/** One hit if the winning tile is of these kinds, or is a joker that stands for one. */
export function compileWinningTile({ winningTile }: TestOf<"winningTile">): CompiledTest {
  const kinds = compileKinds(winningTile);
  return {
    hits(reading) {
      const { hand, winsAs } = reading;
      const wanted = kindsAt(kinds, hand.context);
      const holds = [hand.winningTile, winsAs].some((tile) => tile !== NO_TILE && wanted.has(tile));
      return holds ? [winningGroup(reading)] : NO_HITS;
    },
    guard: NO_GUARD,
    mostHits: 1,
    usesRound: kinds.usesRound,
  };
}
