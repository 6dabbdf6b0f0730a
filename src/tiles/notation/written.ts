import { isBonus, type TileIndex } from "../tile.js";
import { NO_SEAT, type Seat } from "../wind.js";

/** A meld as it was written, not yet known to be one. */
export interface WrittenMeld {
  tiles: TileIndex[];
  feeder: Seat;
  concealed: boolean;
  /** How many of its tiles stand before the `+` of an added kong, or `NOT_ADDED`. */
  addedAfter: number;
  /** How many loose tiles were written before it. */
  place: number;
  /** Where it starts in its text. */
  position: number;
}

export const NOT_ADDED = -1;

/** Tiles as they were written, not yet checked against any ruleset. */
export interface WrittenTiles {
  loose: TileIndex[];
  melds: WrittenMeld[];
}

/** Starts a new meld at the end of what has been written. */
export function openMeld(written: WrittenTiles, concealed: boolean, position = 0): WrittenMeld {
  const meld: WrittenMeld = {
    tiles: [],
    feeder: NO_SEAT,
    concealed,
    addedAfter: NOT_ADDED,
    place: written.loose.length,
    position,
  };
  written.melds.push(meld);
  return meld;
}

/** Every tile, melded or loose, in the order written. */
export function flatten({ loose, melds }: WrittenTiles): TileIndex[] {
  return melds.reduceRight(
    (tiles, meld) => tiles.slice(0, meld.place).concat(meld.tiles, tiles.slice(meld.place)),
    loose,
  );
}

/** The tiles as they count in a game of sets: no bonus tile, and three for each meld. */
export function sizeWithoutBonus({ loose, melds }: WrittenTiles): number {
  return loose.filter((tile) => !isBonus(tile)).length + 3 * melds.length;
}
