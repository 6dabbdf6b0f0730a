import { INDICATORS_GIVEN, RED_FIVE_HELD } from "../../hand/features/circumstances.js";
import { makeGuard } from "../../hand/features/guard.js";
import { type HandReading, placeRedFives } from "../../shapes/reading.js";
import { FIRST_DRAGON, FIRST_FLOWER, FIRST_WIND, NO_TILE, type TileIndex, withoutRed } from "../../tiles/tile.js";
import { groupAt, type Hits, NO_HITS, type Places } from "../hits.js";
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

function hitIndicated({ groups, kinds }: HandReading, indicators: readonly TileIndex[]): Hits {
  let hits: Places[] | undefined;
  for (const indicator of indicators) {
    const tile = indicatedBy(withoutRed(indicator));
    if (tile === NO_TILE || !kinds.has(tile)) continue;
    hits ??= [];
    for (let place = 0; place < groups.length; place++) {
      for (const member of groups[place].members) if (member === tile) hits.push(groupAt(place));
    }
  }
  return hits ?? NO_HITS;
}

const MARKS: Readonly<Record<TestOf<"marked">["marked"], (reading: HandReading) => Hits>> = {
  red: (reading) => placeRedFives(reading).map(({ place }) => groupAt(place)),
  indicated: (reading) => hitIndicated(reading, reading.hand.context.indicators),
  "hidden-indicated": (reading) => hitIndicated(reading, reading.hand.context.hiddenIndicators),
};

/** A hit for each red five, or for each tile that follows an indicator, once for each such indicator. */
export function compileMarked({ marked }: TestOf<"marked">, { supply }: Scope): CompiledTest {
  const hits = marked === "red" || supply.indicators ? MARKS[marked] : (): Hits => NO_HITS;
  return {
    hits,
    guard: makeGuard({ circumstances: marked === "red" ? RED_FIVE_HELD : INDICATORS_GIVEN }),
    mostHits: MOST_HITS,
    usesRound: false,
  };
}
