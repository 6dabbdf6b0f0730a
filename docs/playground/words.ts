// The page's own words for the library's ids and numbers.

import { formatTiles, type WinEvent } from "mahjong-scoring";

const EVENTS: Readonly<Record<string, string>> = {
  "last-tile": "Last tile of the wall",
  "kong-replacement": "Drawn after a kong",
  "double-kong": "Drawn after two kongs in a row",
  "flower-replacement": "Drawn after a flower",
  "robbing-kong": "Robbed a kong",
  "first-turn": "On the first turn",
  "declared-ready": "Declared ready",
  "first-turn-ready": "Declared ready on the first turn",
  "one-shot": "Within a turn of declaring",
  "last-copy": "Last copy of the tile",
  "joker-exchange": "Won by exchanging a joker",
  "misnamed-discard": "The discard was misnamed",
};

/** `half-flush` as `Half flush`. */
export function inWords(id: string): string {
  return id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");
}

export function eventName(event: WinEvent): string {
  return EVENTS[event] ?? inWords(event);
}

export function tileName(tile: string): string {
  return formatTiles([tile], "english");
}

export function amount(value: number): string {
  return value.toLocaleString("en");
}

export function signed(value: number): string {
  return value === 0 ? "0" : (value > 0 ? "+" : "−") + amount(Math.abs(value));
}

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}
