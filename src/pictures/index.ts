/**
 * Tiles and hands as SVG text. It needs no DOM, no font and no dependency.
 *
 * @module mahjong-scoring/pictures
 */

import { isLeftOut, readChoice, readObject } from "../input/fields.js";
import { localeOfTag, type ReportOptions, readLocale } from "../report/locale.js";
import { readOneTile } from "../tiles/notation/fields.js";
import type { Hand, Tiles } from "../types/hand.js";
import type { Reading, Result } from "../types/result.js";
import { drawHand, HAND_HEIGHT } from "./hand.js";
import { picture } from "./ink.js";
import { nameOfHand, nameOfTile } from "./names.js";
import { readParts } from "./parts.js";
import { drawTile, TILE_HEIGHT, TILE_WIDTH, type TileMark } from "./tile.js";

export type { TileMark };

/** Options of {@link tileSvg}. */
export interface TileOptions extends ReportOptions {
  /** Draws the tile in gold, or as an outline. */
  mark?: TileMark;
}

const TILE_OPTIONS: ReadonlySet<string> = new Set(["locale", "mark"]);

/** Draws one tile, such as `5p`, `0p` or `red dragon`. The locale is that of its accessible name. */
export function tileSvg(tile: string, options?: TileOptions): string {
  const index = readOneTile(tile, "tile");
  const fields = readObject(options ?? {}, "options", TILE_OPTIONS);
  const locale = localeOfTag(fields.locale);
  const mark = isLeftOut(fields.mark) ? undefined : readChoice<TileMark>(fields.mark, "mark", ["winning", "lacking"]);
  return picture(TILE_WIDTH, TILE_HEIGHT, nameOfTile(index, mark, locale), locale, drawTile(index, mark));
}

/**
 * Draws tiles or a hand of any size as they are written, or a result or a reading in its groups. The locale is that of
 * the picture's accessible name.
 */
export function handSvg(
  hand: Tiles | (Pick<Hand, "tiles"> & Partial<Hand>) | Result | Reading | { /** What to draw. */ reading: Reading },
  options?: ReportOptions,
): string {
  const parts = readParts(hand);
  const locale = readLocale(options);
  const { width, marks } = drawHand(parts);
  return picture(width, HAND_HEIGHT, nameOfHand(parts, locale), locale, marks);
}
