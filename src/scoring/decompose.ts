import { compileSetup } from "../compile/setup.js";
import { checkHolding } from "../hand/holding.js";
import { readHandInPlay } from "../hand/read.js";
import type { Setup } from "../hand/setup.js";
import { readTilesField } from "../input/fields.js";
import { refuse } from "../input/scoring-error.js";
import { searchNaturalSplits } from "../shapes/splits.js";
import type { Tiles } from "../types/hand.js";
import type { Group } from "../types/result.js";
import { presentGroup } from "./road/present.js";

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
