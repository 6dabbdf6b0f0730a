// Reads what `parseHand` and `parseTiles` are given, in any dialect or none.

import { readTilesField } from "../input/fields.js";
import { narrow } from "../input/narrow.js";
import { adviseDialects, refuseText } from "../tiles/notation/read-text.js";
import { readShortNotation } from "../tiles/notation/short-notation.js";
import { type Misreading, readSpellings } from "../tiles/notation/spellings.js";
import type { WrittenTiles } from "../tiles/notation/written.js";
import type { TileIndex } from "../tiles/tile.js";
import type { Source } from "./dialects/dialect.js";
import type { Sitting } from "./dialects/directions.js";
import {
  type Dialect,
  isText,
  NUMBER_DIALECTS,
  TEXT_DIALECT_NAMES,
  TEXT_DIALECTS,
  type TextDialect,
} from "./dialects/list.js";

/** One text, or one entry of a list. */
export interface Entry extends WrittenTiles {
  field: string;
  /** The tiles after the word `bonus`. */
  setAside: readonly TileIndex[];
}

export const BONUS_WORD: RegExp = /(^|[^a-z])(bonus(?![a-z])\s*:?)/i;

function readPart(source: Source, text: string, dialect?: TextDialect): WrittenTiles | Misreading {
  if (!dialect) return readShortNotation(text) ?? readSpellings(text);
  const { asOnCard, listForms } = TEXT_DIALECTS[dialect];
  return readSpellings(text, asOnCard, listForms({ ...source, text: narrow(text) }));
}

function readEntry(source: Source, dialect?: TextDialect): Omit<Entry, "field"> | Misreading {
  const { text } = source;
  const word = BONUS_WORD.exec(narrow(text));
  const start = word ? word.index + word[1].length : text.length;
  const hand = readPart(source, text.slice(0, start), dialect);
  if (!("loose" in hand)) return hand;
  if (!word) return { ...hand, setAside: [] };
  // Spaces stand in for all that is read, so that positions stay true.
  const end = start + word[2].length;
  const rest = readPart(source, " ".repeat(end) + text.slice(end), dialect);
  if (!("loose" in rest)) return rest;
  if (rest.melds.length === 0) return { ...hand, setAside: rest.loose };
  return { position: rest.melds[0].position, problem: 'a meld follows "bonus". Put the bonus tiles last' };
}

/** Names what would read a text that was refused. */
function advise(source: Source): string {
  const call = source.tilesOnly ? "parseTiles" : "parseHand";
  if ("loose" in readEntry(source)) return ` This text needs no dialect: call ${call}(text).`;
  const dialects: Dialect[] = /^\s*\[?\d+([\s,]+\d+){2,}\]?\s*$/.test(source.text)
    ? ["ids-136", "counts-34"]
    : TEXT_DIALECT_NAMES.filter((dialect) => "loose" in readEntry(source, dialect));
  return dialects.length > 0 ? adviseDialects(dialects, call) : "";
}

export function readEntries(
  value: unknown,
  dialect: Dialect | undefined,
  sitting: Sitting,
  tilesOnly: boolean,
): Entry[] {
  if (dialect && !isText(dialect))
    return [{ loose: NUMBER_DIALECTS[dialect](value), melds: [], setAside: [], field: "text" }];
  const texts = readTilesField(value, "text");
  return [texts].flat().map((text, index) => {
    const field = typeof texts === "string" ? "text" : `text[${index}]`;
    const source: Source = { text, sitting, tilesOnly };
    const read = readEntry(source, dialect);
    return "loose" in read ? { ...read, field } : refuseText(read, field, advise(source));
  });
}
