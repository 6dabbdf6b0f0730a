// For apps' menus and pickers. The engine has lists of its own, because a frozen list is slower to read.

import type { Wind, WinEvent } from "./hand.js";

type OneToFour = 1 | 2 | 3 | 4;

/** The id of a kind of tile. A red five, such as `0m`, is no kind of its own. This list may grow. */
export type Tile =
  | `${OneToFour | 5 | 6 | 7 | 8 | 9}${"m" | "p" | "s"}`
  | `${OneToFour | 5 | 6 | 7}z`
  | `${OneToFour | 5 | 6 | 7 | 8}f`
  | `${OneToFour}a`
  | "F"
  | "J"
  | "H";

/** The four winds, in turn order. */
export const WINDS: readonly Wind[] = /* @__PURE__ */ Object.freeze(["east", "south", "west", "north"]);

/** Every event that a hand may name. `describeRuleset` lists those that one ruleset heeds. This list may grow. */
export const EVENTS: readonly WinEvent[] = /* @__PURE__ */ Object.freeze([
  "last-tile",
  "kong-replacement",
  "double-kong",
  "flower-replacement",
  "robbing-kong",
  "first-turn",
  "declared-ready",
  "joker-exchange",
  "misnamed-discard",
  "last-copy",
  "first-turn-ready",
  "one-shot",
]);

/** Every kind of tile, each at the place that `toIndex` gives it. This list may grow. */
// biome-ignore format: a suit to a line
export const TILES: readonly Tile[] = /* @__PURE__ */ Object.freeze([
  "1m", "2m", "3m", "4m", "5m", "6m", "7m", "8m", "9m",
  "1p", "2p", "3p", "4p", "5p", "6p", "7p", "8p", "9p",
  "1s", "2s", "3s", "4s", "5s", "6s", "7s", "8s", "9s",
  "1z", "2z", "3z", "4z", "5z", "6z", "7z",
  "1f", "2f", "3f", "4f", "5f", "6f", "7f", "8f",
  "1a", "2a", "3a", "4a",
  "F", "J", "H",
]);
