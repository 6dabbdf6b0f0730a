import type { WinEvent } from "../format/hand.js";
import { isLeftOut, readChoice, readList } from "./fields.js";

/** An event's bit is its place here. */
export const EVENTS: readonly WinEvent[] = [
  "last-tile",
  "kong-replacement",
  "double-kong",
  "flower-replacement",
  "robbing-kong",
  "first-turn",
  "declared-ready",
  "joker-exchange",
  "misnamed-discard",
];

export const LAST_TILE = 0x1;
export const KONG_REPLACEMENT = 0x2;
export const DOUBLE_KONG = 0x4;
export const FLOWER_REPLACEMENT = 0x8;
export const ROBBING_KONG = 0x10;
export const FIRST_TURN = 0x20;
export const DECLARED_READY = 0x40;
export const JOKER_EXCHANGE = 0x80;
export const MISNAMED_DISCARD = 0x100;

/** A game played from a card heeds only these events, and any other game only the rest. */
export const CARD_EVENTS: number = JOKER_EXCHANGE | MISNAMED_DISCARD;

export function readEvents(value: unknown): number {
  if (isLeftOut(value)) return 0;
  let events = 0;
  for (const entry of readList(value, "events")) events |= 1 << EVENTS.indexOf(readChoice(entry, "events", EVENTS));
  return events & DOUBLE_KONG ? events | KONG_REPLACEMENT : events;
}
