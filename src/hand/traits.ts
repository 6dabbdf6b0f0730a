// A hand summed up in one word of bits, which tests and guards read at no cost. Its lowest nine bits are the events.

import type { Situation, TileClass } from "../format/condition.js";
import { hasFourAlike } from "../tiles/counts.js";
import {
  ANIMAL_BITS,
  anyBit,
  BONUS_BITS,
  countSuits,
  DRAGON_BITS,
  FLOWER_BITS,
  HONOUR_BITS,
  TERMINAL_BITS,
  WIND_BITS,
} from "../tiles/tile-set.js";
import { NO_SEAT, type Seat } from "../tiles/wind.js";
import { EVENTS } from "./events.js";
import type { Holding } from "./holding.js";
import type { Table } from "./read.js";

const SELF_DRAWN = 0x200;
const DEALER_WINS = 0x400;
const DEALER_DISCARDED = 0x800;
export const FOUR_ALIKE = 0x1000;
export const TILES_PLAYED_GIVEN = 0x2000;
/** Three bits: at least one suit, at least two, all three. */
export const FIRST_SUIT_BIT = 14;
export const FIRST_CLASS_BIT = 17;

/** The situations that are one bit of the hand's word. */
export const SITUATION_BITS: ReadonlyMap<string, number> = new Map<Situation, number>([
  ...EVENTS.map((event, place): [Situation, number] => [event, 1 << place]),
  ["self-drawn", SELF_DRAWN],
  ["dealer-wins", DEALER_WINS],
  ["dealer-discarded", DEALER_DISCARDED],
]);

/** From `FIRST_CLASS_BIT` up, each of these has a bit that is set if the hand holds such a tile. */
export const TRAIT_CLASSES: readonly TileClass[] = [
  "terminal",
  "simple",
  "honour",
  "wind",
  "dragon",
  "flower",
  "animal",
  "bonus",
];

export function traitsOf({ suited, other, held }: Holding, { seat, dealer, tilesPlayed }: Table, from: Seat): number {
  const classes =
    anyBit(suited & TERMINAL_BITS) |
    (anyBit(suited & ~TERMINAL_BITS) << 1) |
    (anyBit(other & HONOUR_BITS) << 2) |
    (anyBit(other & WIND_BITS) << 3) |
    (anyBit(other & DRAGON_BITS) << 4) |
    (anyBit(other & FLOWER_BITS) << 5) |
    (anyBit(other & ANIMAL_BITS) << 6) |
    (anyBit(other & BONUS_BITS) << 7);
  return (
    (classes << FIRST_CLASS_BIT) |
    (((1 << countSuits(suited)) - 1) << FIRST_SUIT_BIT) |
    (from === NO_SEAT ? SELF_DRAWN : 0) |
    (seat === dealer ? DEALER_WINS : 0) |
    (from === dealer ? DEALER_DISCARDED : 0) |
    (hasFourAlike(held) ? FOUR_ALIKE : 0) |
    (tilesPlayed === undefined ? 0 : TILES_PLAYED_GIVEN)
  );
}
