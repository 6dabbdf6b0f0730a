import { NEEDS_FOUR_ALIKE } from "../../hand/features/makeup.js";
import { SINGLES } from "../../hand/group.js";
import { countSeen, type Reading } from "../../shapes/reading.js";
import { countBits } from "../../tiles/bits.js";
import { countJokers, listFourAlike } from "../../tiles/counts.js";
import type { Tile } from "../../tiles/tile.js";
import { PLAYING } from "../../tiles/tile-set.js";
import { groupsHolding, NO_HITS } from "../hits.js";
import { type CompiledTest, MOST_HITS, type TestOf } from "../test.js";

function listSeenFourTimes(reading: Reading): Tile[] {
  const { all } = reading.hand.holding;
  if (countJokers(all) === 0) return listFourAlike(all);
  return reading.kinds
    .intersection(PLAYING)
    .list()
    .filter((tile) => countSeen(reading, tile) >= 4);
}

/** A hit for each tile whose four copies lie in exactly this many groups. */
export function compileSpread({ spread }: TestOf<"spread">): CompiledTest {
  return {
    hits(reading) {
      let hits = NO_HITS;
      for (const tile of listSeenFourTimes(reading)) {
        const places = groupsHolding(reading, SINGLES[tile].kinds);
        if (countBits(places) === spread) hits = [...hits, places];
      }
      return hits;
    },
    guard: NEEDS_FOUR_ALIKE,
    mostHits: MOST_HITS,
    usesRound: false,
  };
}
