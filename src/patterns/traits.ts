// A hand and a reading, each summed up in one word of bits that tests and guards can read at no cost.

import type { Situation, TileClass } from "../format/condition.js";
import type { CheckedHand } from "../hand/check.js";
import { EVENTS } from "../hand/events.js";
import { CHOW, CLAIMED, KONG, PUNG, type TileGroup } from "../hand/group.js";
import { compileKinds, type Kinds } from "../tiles/tile-kinds.js";
import { countSuits, DRAGON_BITS, WIND_BITS } from "../tiles/tile-set.js";
import { NO_SEAT } from "../tiles/wind.js";

// The hand's word. Its lowest nine bits are the events.
const SELF_DRAWN = 0x200;
const DEALER_WINS = 0x400;
const DEALER_DISCARDED = 0x800;
export const FOUR_ALIKE = 0x1000;
export const TILES_PLAYED_GIVEN = 0x2000;
/** Three bits: at least one suit, at least two, all three. */
export const FIRST_SUIT_BIT = 14;
const FIRST_CLASS_BIT = 17;

/** The situations that are one bit of the hand's word. */
export const SITUATION_BITS: ReadonlyMap<string, number> = new Map<Situation, number>([
  ...EVENTS.map((event, place): [Situation, number] => [event, 1 << place]),
  ["self-drawn", SELF_DRAWN],
  ["dealer-wins", DEALER_WINS],
  ["dealer-discarded", DEALER_DISCARDED],
]);

const CLASS_NAMES: readonly TileClass[] = [
  "terminal",
  "simple",
  "honour",
  "wind",
  "dragon",
  "flower",
  "animal",
  "bonus",
];

/** Each of these has a bit, which is set if the hand holds such a tile. */
export const TRAIT_CLASSES: readonly { kinds: Kinds; bit: number }[] = CLASS_NAMES.map((name, place) => ({
  kinds: compileKinds(name),
  bit: 1 << (FIRST_CLASS_BIT + place),
}));

export function traitsOfHand({ holding, table, from, events }: CheckedHand): number {
  let traits = events | (((1 << countSuits(holding.suited)) - 1) << FIRST_SUIT_BIT);
  if (from === NO_SEAT) traits |= SELF_DRAWN;
  if (table.seat === table.dealer) traits |= DEALER_WINS;
  if (from === table.dealer) traits |= DEALER_DISCARDED;
  if (holding.mostCopies >= 4) traits |= FOUR_ALIKE;
  if (table.tilesPlayed !== undefined) traits |= TILES_PLAYED_GIVEN;
  for (const { kinds, bit } of TRAIT_CLASSES)
    if ((holding.suited & kinds.suited) | (holding.other & kinds.other)) traits |= bit;
  return traits;
}

// The reading's word, its census, has a lane of five bits for each sort of group. Bit n of a lane says "more than n".
export const LANE_WIDTH = 5;
export const CHOW_LANE = 0x1f;
export const PUNG_LANE: number = CHOW_LANE << 5;
export const KONG_LANE: number = CHOW_LANE << 10;
export const DRAGON_PUNG_LANE: number = CHOW_LANE << 15;
export const WIND_PUNG_LANE: number = CHOW_LANE << 20;
export const CLAIMED_LANE: number = CHOW_LANE << 25;
/** The lowest bit of every lane. */
export const LANE_STARTS = 0b00001_00001_00001_00001_00001_00001;

export function censusOf(groups: readonly TileGroup[]): number {
  let census = 0;
  for (const { traits, other } of groups) {
    let lanes = traits & CLAIMED ? CLAIMED_LANE : 0;
    if (traits & CHOW) lanes |= CHOW_LANE;
    if (traits & KONG) lanes |= KONG_LANE;
    if (traits & PUNG)
      lanes |= PUNG_LANE | (other & DRAGON_BITS ? DRAGON_PUNG_LANE : other & WIND_BITS ? WIND_PUNG_LANE : 0);
    // Sets the next bit in each of the group's lanes at once.
    census |= ((census << 1) | LANE_STARTS) & lanes;
  }
  return census;
}
