import { refuse } from "../errors/scoring-error.js";
import type { Tiles } from "../format/hand.js";
import type { Group } from "../format/result.js";
import { compileEquipment, type Equipment } from "../hand/equipment.js";
import { readTilesField } from "../hand/fields.js";
import { checkHolding } from "../hand/holding.js";
import { readHandInPlay } from "../hand/read.js";
import { findSplits } from "../readings/splits.js";
import { presentGroup } from "./present.js";

const LONGEST_HAND = 17;

let noBonusTiles: Equipment | undefined;

/** Every split of 2, 5, 8, 11, 14 or 17 tiles into chows, pungs and one pair. Melds in brackets stay as they are. */
export function decompose(tiles: Tiles): Group[][] {
  noBonusTiles ??= compileEquipment({ handSize: LONGEST_HAND });
  const written = readHandInPlay({ seat: "east", tiles: readTilesField(tiles, "tiles") });
  const { concealed, melds, size } = checkHolding(written, noBonusTiles);
  const need = Math.min(LONGEST_HAND, size + 2 - (size % 3));
  if (size !== need) {
    refuse("wrong-tile-count", `There are ${size} tiles, but sets and a pair take 2, 5, 8, 11, 14 or 17.`, {
      have: size,
      need,
    });
  }
  return findSplits(concealed).map((groups) => [...groups, ...melds].map(presentGroup));
}
