import { barsAllOf } from "../../hand/features/makeup.js";
import { compileKinds, type Kinds, kindsAt } from "../../tiles/tile-kinds.js";
import { BONUS_TILES, EVERY_TILE, JOKERS, type TileSet } from "../../tiles/tile-set.js";
import { everyGroup, NO_HITS } from "../hits.js";
import type { CompiledTest, TestOf } from "../test.js";

/** One hit if the hand has no tile of another kind. Bonus tiles are not looked at, nor are jokers as such. */
export function compileOnly({ only }: TestOf<"only">): CompiledTest {
  const allowed = compileKinds(only);
  const others = (tiles: TileSet): TileSet => EVERY_TILE.without(tiles).without(BONUS_TILES).without(JOKERS);
  const barred: Kinds = {
    always: others(allowed.ever),
    ever: others(allowed.always),
    usesRound: allowed.usesRound,
    bySeatAndRound: allowed.bySeatAndRound?.map(others),
  };
  return {
    hits: (reading) =>
      reading.kinds.overlaps(kindsAt(barred, reading.hand.context)) ? NO_HITS : [everyGroup(reading)],
    guard: barsAllOf(barred.always),
    mostHits: 1,
    usesRound: barred.usesRound,
  };
}
