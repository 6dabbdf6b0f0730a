// Readers for the fields that hold tiles with no melds.

import { isLeftOut, mistyped, readText, readTilesField } from "../../input/fields.js";
import { TILE_IDS, type TileIndex } from "../tile.js";
import { type Notation, readFlat } from "./read-text.js";

const NOTHING: readonly never[] = [];
const TILES_BY_ID: ReadonlyMap<unknown, TileIndex> = new Map(TILE_IDS.map((id) => [id, TILE_IDS.indexOf(id)]));

export function readOneTile(value: unknown, field: string, notation?: Notation): TileIndex {
  const byId = TILES_BY_ID.get(value);
  if (byId !== undefined) return byId;
  const expected = 'exactly one tile, such as "3m"';
  const tiles = readFlat(readText(value, field, expected), field, notation);
  return tiles.length === 1 ? tiles[0] : mistyped(field, value, expected);
}

export function readTileList(value: unknown, field: string, notation?: Notation): readonly TileIndex[] {
  return isLeftOut(value) ? NOTHING : readFlat(readTilesField(value, field), field, notation);
}
