// Groups of suit tiles on the grid of suits and numbers, each at its lowest tile.

import type { HandReading } from "../shapes/reading.js";
import { anyBit } from "../tiles/bits.js";
import { type Grid, WHOLE_GRID } from "../tiles/grid.js";
import type { Filter } from "./group-filter.js";
import { groupAt, type Places } from "./hits.js";

/** A grid that holds at least the groups which pass the filter, known without looking at them. */
export function gridAbove({ chows, pungs }: HandReading, { source: { kind } }: Filter): Grid {
  return kind === "chow" ? chows : kind === "pung" || kind === "kong" ? pungs : WHOLE_GRID;
}

export function gridOfGroups({ groups }: HandReading, places: Places): Grid {
  let grid = 0;
  for (let place = 0; place < groups.length; place++) grid |= groups[place].spot * anyBit(places & groupAt(place));
  return grid;
}

/** Those of these groups that are on the grid. */
export function groupsOn(grid: Grid, { groups }: HandReading, places: Places): Places {
  let found = 0;
  for (let place = 0; place < groups.length; place++) found |= groupAt(place) * anyBit(grid & groups[place].spot);
  return found & places;
}
