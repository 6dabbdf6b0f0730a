// A reading's groups summed up in a few words of bits, so that most tests can fail without looking at a group.

import { CHOW, CLAIMED, KONG, PUNG, type TileGroup } from "../hand/group.js";
import { DRAGON_BITS, WIND_BITS } from "../tiles/tile-set.js";

export interface Summary {
  /** A lane of five bits for each sort of group. Bit n of a lane says "more than n". */
  census: number;
  /** The lowest tiles of the chows, as a 3 × 9 grid of suits and numbers. */
  chows: number;
  /** The same for pungs of suit tiles. */
  pungs: number;
  /** The same for the chows that are there more than once. */
  twins: number;
}

export const LANE_WIDTH = 5;
export const CHOW_LANE = 0x1f;
export const PUNG_LANE: number = CHOW_LANE << 5;
export const KONG_LANE: number = CHOW_LANE << 10;
export const DRAGON_PUNG_LANE: number = CHOW_LANE << 15;
export const WIND_PUNG_LANE: number = CHOW_LANE << 20;
export const CLAIMED_LANE: number = CHOW_LANE << 25;
/** The lowest bit of every lane. */
export const LANE_STARTS = 0b00001_00001_00001_00001_00001_00001;

export function summarise(groups: readonly TileGroup[]): Summary {
  let census = 0;
  let chows = 0;
  let pungs = 0;
  let twins = 0;
  for (const { traits, suited, other } of groups) {
    let lanes = traits & CLAIMED ? CLAIMED_LANE : 0;
    if (traits & CHOW) {
      lanes |= CHOW_LANE;
      twins |= chows & suited & -suited;
      chows |= suited & -suited;
    } else if (traits & PUNG) {
      lanes |= PUNG_LANE | (traits & KONG ? KONG_LANE : 0);
      lanes |= other & DRAGON_BITS ? DRAGON_PUNG_LANE : other & WIND_BITS ? WIND_PUNG_LANE : 0;
      pungs |= suited;
    }
    // Sets the next bit in each of the group's lanes at once.
    census |= ((census << 1) | LANE_STARTS) & lanes;
  }
  return { census, chows, pungs, twins };
}
