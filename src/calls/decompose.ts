import { compileSetup } from "../compile/setup.js";
import { refuse } from "../errors/scoring-error.js";
import type { Tiles } from "../format/hand.js";
import type { Group } from "../format/result.js";
import { readTilesField } from "../hand/fields.js";
import { checkHolding } from "../hand/holding.js";
import { readHandInPlay } from "../hand/read.js";
import type { Setup } from "../hand/setup.js";
import { presentGroup } from "../pipeline/present.js";
import { searchNaturalSplits } from "../shapes/splits.js";

const LONGEST_HAND = 17;

let noBonusTiles: Setup | undefined;

/** Every split of 2, 5, 8, 11, 14 or 17 tiles into chows, pungs and one pair. Melds in brackets stay as they are. */
export function decompose(tiles: Tiles): Group[][] {
  noBonusTiles ??= compileSetup({ handSize: LONGEST_HAND });
  const written = readHandInPlay({ seat: "east", tiles: readTilesField(tiles, "tiles") });
  const { concealed, melds, size } = checkHolding(written, noBonusTiles);
  const need = Math.min(LONGEST_HAND, size + 2 - (size % 3));
  if (size !== need) {
    refuse("wrong-tile-count", `There are ${size} tiles, but sets and a pair take 2, 5, 8, 11, 14 or 17.`, {
      have: size,
      need,
    });
  }
  const splits: Group[][] = [];
  searchNaturalSplits(concealed, (split) => {
    splits.push([...split, ...melds].map(presentGroup));
    return false;
  });
  return splits;
}
