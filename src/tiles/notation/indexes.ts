import { readWhole } from "../../input/fields.js";
import type { Tile } from "../../types/hand.js";
import { TILE_KINDS, tileId, withoutRed } from "../tile.js";
import { readOneTile } from "./fields.js";

/** A tile's index: 0-33 for m, p, s and z, 34-41 for f, 42-45 for a, 46 `F`, 47 `J` and 48 `H`. A red five is a five. */
export function toIndex(tile: string): number {
  return withoutRed(readOneTile(tile, "tile"));
}

/** The id of the tile with this index, from 0 to 48. */
export function fromIndex(index: number): Tile {
  return tileId(readWhole(index, "index", 0, TILE_KINDS - 1));
}
