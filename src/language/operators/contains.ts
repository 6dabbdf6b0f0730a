import { guardOfAll } from "../../hand/features/guard.js";
import { needsOneOf } from "../../hand/features/makeup.js";
import { countSeen } from "../../shapes/reading.js";
import { readFlat } from "../../tiles/notation/read-text.js";
import { withoutRed } from "../../tiles/tile.js";
import { BONUS_TILES, JOKERS, TileSet } from "../../tiles/tile-set.js";
import { groupsHolding, NO_HITS, placesOfBonus } from "../hits.js";
import type { CompiledTest, TestOf } from "../test.js";

/** One hit if all these tiles are held, each as often as it is written; with `beforeWin`, without the winning tile. */
export function compileContains({ contains, beforeWin }: TestOf<"contains">): CompiledTest {
  const tiles = readFlat(contains, "contains").map(withoutRed);
  const kinds = TileSet.of(tiles);
  // The jokers may all be set aside, as another kind.
  const naturals = kinds.without(JOKERS);
  const needs = kinds.list().map((tile) => ({ tile, count: tiles.filter((each) => each === tile).length }));
  return {
    hits(reading) {
      if (!naturals.isWithin(reading.kinds)) return NO_HITS;
      for (const { tile, count } of needs) {
        if (countSeen(reading, tile) - (beforeWin && tile === reading.winsAs ? 1 : 0) < count) return NO_HITS;
      }
      return [groupsHolding(reading, kinds) | placesOfBonus(kinds)];
    },
    guard: guardOfAll(needs.map(({ tile }) => needsOneOf(TileSet.of([tile])))),
    ofHand: kinds.isWithin(BONUS_TILES) && !beforeWin,
    mostHits: 1,
    usesRound: false,
  };
}
