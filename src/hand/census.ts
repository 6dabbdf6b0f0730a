// A census counts a reading's groups in one word, with a lane of five bits for each sort of group.
// Bit n of a lane says "more than n", so "at least" and "at most" are each a test of one bit.

export const LANE_WIDTH = 5;
export const CHOW_LANE = 0x1f;
export const PUNG_LANE: number = CHOW_LANE << 5;
export const KONG_LANE: number = CHOW_LANE << 10;
export const DRAGON_PUNG_LANE: number = CHOW_LANE << 15;
export const WIND_PUNG_LANE: number = CHOW_LANE << 20;
export const CLAIMED_LANE: number = CHOW_LANE << 25;
/** The lowest bit of every lane. */
export const LANE_STARTS = 0b00001_00001_00001_00001_00001_00001;

/** Sets the next bit in each of a group's lanes at once. */
export function countedIn(census: number, lanes: number): number {
  return census | (((census << 1) | LANE_STARTS) & lanes);
}
