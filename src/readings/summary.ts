// A reading's groups summed up in a few words of bits, so that most tests can fail without looking at a group.

import { countedIn } from "../hand/census.js";
import type { TileGroup } from "../hand/group.js";

export interface Summary {
  census: number;
  /** The lowest tiles of the chows, as a 3 × 9 grid of suits and numbers. */
  chows: number;
  /** The same for pungs of suit tiles. */
  pungs: number;
  /** The same for the chows that are there more than once. */
  twins: number;
}

export function summarise(groups: readonly TileGroup[]): Summary {
  let census = 0;
  let chows = 0;
  let pungs = 0;
  let twins = 0;
  for (const { lanes, chowBit, pungBit } of groups) {
    census = countedIn(census, lanes);
    twins |= chows & chowBit;
    chows |= chowBit;
    pungs |= pungBit;
  }
  return { census, chows, pungs, twins };
}
