import { INDICATORS_GIVEN, RED_FIVE_HELD } from "../../hand/features/circumstances.js";
import { makeGuard } from "../../hand/features/guard.js";
import type { Supply } from "../../hand/setup.js";
import { type HandReading, placeRedFives } from "../../shapes/reading.js";
import { FIRST_DRAGON, FIRST_FLOWER, FIRST_WIND, NO_TILE, type TileIndex, withoutRed } from "../../tiles/tile.js";
import { EXTRACTED_PLACE, groupAt, type Hits, NO_HITS, type Places } from "../hits.js";
import { type CompiledTest, MOST_HITS, type Scope, type TestOf } from "../test.js";

/** The next number, wind or dragon, and after the last the first. */
function indicatedBy(indicator: TileIndex): TileIndex {
  if (indicator >= FIRST_FLOWER) return NO_TILE;
  const [first, length] =
    indicator >= FIRST_DRAGON
      ? [FIRST_DRAGON, 3]
      : indicator >= FIRST_WIND
        ? [FIRST_WIND, 4]
        : [indicator - (indicator % 9), 9];
  return first + ((indicator - first + 1) % length);
}

/** It passes over the tiles that the set lacks. */
function nextInSet(indicator: TileIndex, { copies }: Supply): TileIndex {
  let tile = indicatedBy(indicator);
  while (tile !== NO_TILE && tile !== indicator && copies[tile] === 0) tile = indicatedBy(tile);
  return tile;
}

function hitIndicated({ groups, kinds, hand }: HandReading, indicators: readonly TileIndex[], supply: Supply): Hits {
  // Games that were paid before indicators skipped are agreed, and none of those could extract a tile.
  const skips = supply.extracts || !hand.context.agreed;
  let hits: Places[] | undefined;
  for (const indicator of indicators) {
    const tile = skips ? nextInSet(withoutRed(indicator), supply) : indicatedBy(withoutRed(indicator));
    for (const each of hand.holding.extracted) if (each === tile) hits = [...(hits ?? []), EXTRACTED_PLACE];
    if (tile === NO_TILE || !kinds.has(tile)) continue;
    hits ??= [];
    for (let place = 0; place < groups.length; place++) {
      for (const member of groups[place].members) if (member === tile) hits.push(groupAt(place));
    }
  }
  return hits ?? NO_HITS;
}

/** A hit for each red five, or for each tile that follows an indicator, once for each such indicator. */
export function compileMarked({ marked }: TestOf<"marked">, { supply }: Scope): CompiledTest {
  const hitsOf: Record<typeof marked, (reading: HandReading) => Hits> = {
    red: (reading) => placeRedFives(reading).map(({ place }) => groupAt(place)),
    indicated: (reading) => hitIndicated(reading, reading.hand.context.indicators, supply),
    "hidden-indicated": (reading) => hitIndicated(reading, reading.hand.context.hiddenIndicators, supply),
  };
  return {
    hits: marked === "red" || supply.indicators ? hitsOf[marked] : () => NO_HITS,
    guard: makeGuard({ circumstances: marked === "red" ? RED_FIVE_HELD : INDICATORS_GIVEN }),
    mostHits: MOST_HITS,
    usesRound: false,
  };
}
