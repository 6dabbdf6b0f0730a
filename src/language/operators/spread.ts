import { rangeOf } from "../../data/condition-parts.js";
import { NEEDS_FOUR_ALIKE } from "../../hand/features/makeup.js";
import { SINGLES } from "../../hand/group.js";
import { countSeen, type HandReading } from "../../shapes/reading.js";
import { countBits } from "../../tiles/bits.js";
import { countJokers, listFourAlike } from "../../tiles/counts.js";
import type { TileIndex } from "../../tiles/tile.js";
import { PLAYING } from "../../tiles/tile-set.js";
import { groupsHolding, NO_HITS } from "../hits.js";
import { type CompiledTest, isInRange, MOST_HITS, type TestOf } from "../test.js";

function listSeenFourTimes(reading: HandReading): TileIndex[] {
  const { all } = reading.hand.holding;
  const found = listFourAlike(all);
  if (countJokers(all) === 0) return found;
  const tiles = found.filter((tile) => PLAYING.has(tile));
  // Any other is one that a joker stands for.
  for (const { members, jokers } of reading.groups) {
    for (const place of jokers) {
      const tile = members[place];
      if (PLAYING.has(tile) && !tiles.includes(tile) && countSeen(reading, tile) >= 4) tiles.push(tile);
    }
  }
  return tiles.length > 1 ? tiles.sort((a, b) => a - b) : tiles;
}

/** A hit for each tile whose four copies lie in so many groups. */
export function compileSpread({ spread }: TestOf<"spread">): CompiledTest {
  const range = rangeOf(spread);
  return {
    hits(reading) {
      let hits = NO_HITS;
      for (const tile of listSeenFourTimes(reading)) {
        const places = groupsHolding(reading, SINGLES[tile].kinds);
        if (isInRange(countBits(places), range)) hits = [...hits, places];
      }
      return hits;
    },
    guard: NEEDS_FOUR_ALIKE,
    mostHits: MOST_HITS,
    usesRound: false,
  };
}
