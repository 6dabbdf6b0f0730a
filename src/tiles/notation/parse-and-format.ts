// The public face of `tiles/`: each call checks its arguments as a hand's fields are checked.

import { isLeftOut, readChoice, readObject, readTilesField, readWhole } from "../../input/fields.js";
import type { Tiles } from "../../types/hand.js";
import { TILE_KINDS, tileId, withoutRed } from "../tile.js";
import { DIALECTS, type Dialect } from "./dialects.js";
import { readOneTile } from "./fields.js";
import { readWritten } from "./read-text.js";
import { STYLES, type TileStyle } from "./styles.js";
import { flatten } from "./written.js";

/** Options of {@link parseTiles}. */
export interface ParseOptions {
  /** A notation that is read only when it is named. */
  dialect?: Dialect;
}

const OPTIONS: ReadonlySet<string> = new Set(["dialect"]);

/** Reads text as tile ids, in the order written. The tiles of melds are listed like the rest, and `0m` stays `0m`. */
export function parseTiles(text: Tiles, options?: ParseOptions): string[] {
  const { dialect } = readObject(options ?? {}, "options", OPTIONS);
  const named = isLeftOut(dialect) ? undefined : readChoice(dialect, "dialect", Object.keys(DIALECTS) as Dialect[]);
  return flatten(readWritten(readTilesField(text, "text"), "text", named)).map(tileId);
}

/** Writes tiles in a style, in the order given. `parseTiles` reads every style back. */
export function formatTiles(tiles: Tiles, style: TileStyle = "short"): string {
  const write = STYLES[readChoice(style, "style", Object.keys(STYLES) as TileStyle[])];
  return write(flatten(readWritten(readTilesField(tiles, "tiles"), "tiles")));
}

/** A tile's index: 0-33 for m, p, s and z, 34-41 for f, 42-45 for a, 46 `F`, 47 `J` and 48 `H`. A red five is a five. */
export function toIndex(tile: string): number {
  return withoutRed(readOneTile(tile, "tile"));
}

/** The id of the tile with this index, from 0 to 48. */
export function fromIndex(index: number): string {
  return tileId(readWhole(index, "index", 0, TILE_KINDS - 1));
}
