import { EVENT_NAMES } from "../hand/events.js";
import { HAND_FIELDS, MELD_FIELDS } from "../hand/read.js";
import { readFrom, readSeat } from "../hand/seat-fields.js";
import { type Fields, isLeftOut, readChoice } from "../input/fields.js";
import { SUITS } from "../tiles/tile.js";
import { WINDS } from "../tiles/wind.js";
import type { Hand } from "../types/hand.js";

type Cleaners = Readonly<Record<string, (value: unknown) => unknown>>;

const wind = (value: unknown): string => WINDS[readSeat(value, "seat")];

const MELD_CLEANERS: Cleaners = { from: wind, kong: (kong) => readChoice(kong, "kong", ["concealed", "added"]) };

/** The fields that are read in more spellings than their types have. Any other is copied as it is. */
const HAND_CLEANERS: Cleaners = {
  seat: wind,
  round: wind,
  dealer: wind,
  from: (from) => WINDS[readFrom(from)] ?? "wall",
  liable: (liable) => WINDS[readSeat(liable, "liable", "nobody")] ?? "nobody",
  out: (seats) => (seats as unknown[]).map(wind),
  voidSuit: (suit) => readChoice(suit, "voidSuit", SUITS),
  events: (events) => (events as unknown[]).map((event) => readChoice(event, "events", EVENT_NAMES)),
  melds: (melds) => (melds as Fields[]).map((meld) => clean(meld, MELD_FIELDS, MELD_CLEANERS)),
};

function clean(fields: Fields, known: ReadonlySet<string>, cleaners: Cleaners): unknown {
  const cleaned: Record<string, unknown> = {};
  for (const key of known) {
    const value = fields[key];
    if (!isLeftOut(value)) cleaned[key] = cleaners[key]?.(value) ?? (Array.isArray(value) ? [...value] : value);
  }
  return cleaned;
}

/** A copy of a hand that `readHand` accepts, written as the type `Hand` says. Its tiles stay as they were typed. */
export function cleanHand(hand: unknown): Hand {
  return clean(hand as Fields, HAND_FIELDS, HAND_CLEANERS) as Hand;
}
