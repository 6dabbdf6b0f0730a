// For apps' menus and pickers. They are copies, because the engine reads a list faster if it is not frozen.

import { EVENT_NAMES } from "../hand/events.js";
import { TILE_IDS, TILE_KINDS } from "../tiles/tile.js";
import { WINDS as SEAT_WINDS } from "../tiles/wind.js";
import type { Tile, Wind, WinEvent } from "../types/hand.js";

/** The four winds, in turn order. */
export const WINDS: readonly Wind[] = Object.freeze([...SEAT_WINDS]);

/** Every event that a hand may name. `describeRuleset` lists those that one ruleset heeds. This list may grow. */
export const EVENTS: readonly WinEvent[] = Object.freeze([...EVENT_NAMES]);

/** Every kind of tile, each at the place that `toIndex` gives it. This list may grow. */
export const TILES: readonly Tile[] = Object.freeze(TILE_IDS.slice(0, TILE_KINDS));
