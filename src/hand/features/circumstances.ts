// What was so at the moment of the win, as one word: the events, and a few things that follow from the hand's fields.

import { BitWord } from "../../tiles/bits.js";
import { NO_SEAT, type Seat } from "../../tiles/wind.js";
import type { WinEvent } from "../../types/hand.js";
import type { Context } from "../context.js";
import { EVENT_NAMES } from "../events.js";

/** A set of circumstances. Sets join with `|` and meet with `&`. */
export type Circumstances = number;

const word = new BitWord();
const SELF_DRAWN = word.take();
const DEALER_WINS = word.take();
const DEALER_DISCARDED = word.take();
const AGREED = word.take();
export const TILES_PLAYED_GIVEN: Circumstances = word.take();
export const INDICATORS_GIVEN: Circumstances = word.take();
export const RED_FIVE_HELD: Circumstances = word.take();

/** Those that a condition can name. */
export const CIRCUMSTANCES: ReadonlyMap<string, Circumstances> = new Map([
  ...EVENT_NAMES.map((event): [string, Circumstances] => [event, word.take()]),
  ["self-drawn", SELF_DRAWN],
  ["dealer-wins", DEALER_WINS],
  ["dealer-discarded", DEALER_DISCARDED],
  ["agreed", AGREED],
]);

export function ofEvent(event: WinEvent): Circumstances {
  return CIRCUMSTANCES.get(event) ?? 0;
}

/** Those that are no event. */
export function circumstancesOf(context: Context, from: Seat, holdsRedFive: boolean): Circumstances {
  return (
    (from === NO_SEAT ? SELF_DRAWN : 0) |
    (context.seat === context.dealer ? DEALER_WINS : 0) |
    (from === context.dealer ? DEALER_DISCARDED : 0) |
    (context.agreed ? AGREED : 0) |
    (context.tilesPlayed === undefined ? 0 : TILES_PLAYED_GIVEN) |
    (context.indicators.length + context.hiddenIndicators.length === 0 ? 0 : INDICATORS_GIVEN) |
    (holdsRedFive ? RED_FIVE_HELD : 0)
  );
}
