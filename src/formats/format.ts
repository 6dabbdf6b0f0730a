// The public calls that write tiles.

import { addMeld, HAND_FIELDS, readMeldFields } from "../hand/read.js";
import {
  badField,
  type Fields,
  isLeftOut,
  keepToLength,
  readChoice,
  readObject,
  readTilesField,
} from "../input/fields.js";
import { refuse } from "../input/scoring-error.js";
import { readOneTile, readTileList } from "../tiles/notation/fields.js";
import { readWritten } from "../tiles/notation/read-text.js";
import { nameTile } from "../tiles/notation/vocabulary.js";
import { writeInBrackets } from "../tiles/notation/write-short.js";
import { flatten } from "../tiles/notation/written.js";
import { isBonus, type TileIndex, tileId, withoutRed } from "../tiles/tile.js";
import { NO_SEAT } from "../tiles/wind.js";
import type { Hand, Tiles } from "../types/hand.js";
import { checkedMeld } from "./any-meld.js";
import type { Writer } from "./dialects/dialect.js";
import { isText, TEXT_DIALECT_NAMES, TEXT_DIALECTS } from "./dialects/list.js";
import { type FormatOptions, readDialectName, readSitting } from "./options.js";
import { STYLES, type TileStyle } from "./styles.js";

/** A hand of any size. Only `tiles` is needed. */
export type HandTiles = Pick<Hand, "tiles"> & Partial<Hand>;

const OPTIONS: ReadonlySet<string> = new Set(["style", "dialect", "seat", "players"]);

function chooseWriter(options: Fields): Writer {
  const style = readChoice(options.style ?? "short", "style", Object.keys(STYLES) as TileStyle[]);
  const dialect = readDialectName(options);
  if (!dialect) return { writeTiles: STYLES[style], between: style === "english" ? ", " : " " };
  if (style !== "short") badField("style", `The dialect "${dialect}" has no style "${style}". Give one or the other.`);
  return isText(dialect)
    ? TEXT_DIALECTS[dialect]
    : badField("dialect", `"${dialect}" is no text, and is only read. Give one of ${TEXT_DIALECT_NAMES.join(", ")}.`);
}

/** Writes tiles in a style or a dialect, in the order given. `parseTiles` reads them back. */
export function formatTiles(tiles: Tiles, options: TileStyle | FormatOptions = "short"): string {
  const fields = typeof options === "string" ? { style: options } : readObject(options ?? {}, "options", OPTIONS);
  // No feeder is written, but a faulty seat is refused as it is everywhere.
  readSitting(fields);
  return chooseWriter(fields).writeTiles(flatten(readWritten(readTilesField(tiles, "tiles"), "tiles")));
}

function moveLast(tiles: TileIndex[], winningTile: TileIndex): void {
  // A flower that wins lies beside the hand.
  if (isBonus(winningTile)) return;
  const exact = tiles.lastIndexOf(winningTile);
  const place = exact >= 0 ? exact : tiles.map(withoutRed).lastIndexOf(withoutRed(winningTile));
  if (place < 0) {
    const message = `The winning ${nameTile(winningTile)} is not among the concealed tiles. Add it to tiles.`;
    refuse("winning-tile-not-in-hand", message, { tile: tileId(winningTile) });
  }
  tiles.push(...tiles.splice(place, 1));
}

/** Writes a hand's tiles, melds and bonus tiles as one text. `parseHand` reads it back. */
export function formatHand(hand: HandTiles, options?: FormatOptions): string {
  const given = readObject(options ?? {}, "options", OPTIONS);
  const { writeTiles, writeMeld, between = " ", meldsFirst, winningTileLast } = chooseWriter(given);
  const fields = readObject(hand, "hand", HAND_FIELDS);
  const written = readWritten(readTilesField(fields.tiles, "tiles"), "tiles");
  const inText = written.melds.length;
  for (const [index, meld] of readMeldFields(fields.melds).entries()) addMeld(written, meld, index);
  const bonus = readTileList(fields.bonus, "bonus");
  if (winningTileLast && !isLeftOut(fields.winningTile))
    moveLast(written.loose, readOneTile(fields.winningTile, "winningTile"));

  const hasFeeders = written.melds.some(({ feeder }) => feeder !== NO_SEAT);
  const sitting = readSitting({ ...given, seat: given.seat ?? (hasFeeders ? fields.seat : undefined) });
  const melds = written.melds.map((each, index) => {
    const field = index < inText ? "tiles" : `melds[${index - inText}]`;
    const meld = checkedMeld(each, field);
    return writeMeld ? writeMeld(meld, sitting, field) : writeInBrackets(meld, writeTiles);
  });
  const concealed = writeTiles(written.loose);
  // Without the word, a spare joker or an extracted north would be read as part of the hand.
  const beside = (bonus.every(isBonus) ? "" : `${between ? "" : " "}bonus: `) + writeTiles(bonus);
  const parts = meldsFirst ? [...melds, concealed, beside] : [concealed, ...melds, beside];
  // A comma that leads to a meld stays, though no tile is before it.
  const lead = between === "," && !concealed && melds.length > 0 ? between : "";
  const text = lead + parts.filter(Boolean).join(between);
  keepToLength(text.length, "hand");
  return text;
}
