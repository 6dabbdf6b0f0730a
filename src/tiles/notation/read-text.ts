import { refuse } from "../../input/scoring-error.js";
import type { Tiles } from "../../types/hand.js";
import type { TileIndex } from "../tile.js";
import { dialectThatReads, type Notation, readDialect } from "./dialects.js";
import { readShortNotation } from "./short-notation.js";
import type { WrittenTiles } from "./written.js";

function readOneText(text: string, field: string, notation?: Notation): WrittenTiles {
  const named = notation !== undefined && notation !== "card";
  const short = named ? undefined : readShortNotation(text);
  if (short) return short;
  const read = readDialect(text, notation);
  if ("loose" in read) return read;
  const { position, problem } = read;
  const other = named ? undefined : dialectThatReads(text);
  const hint = other ? ` This text can be read in the dialect "${other}", which must be named.` : "";
  return refuse("bad-notation", `In ${field}, at character ${position + 1}: ${problem}.${hint}`, { field, position });
}

/** Reads tiles and melds, or throws `bad-notation`. Each entry of a list is a text of its own. */
export function readWritten(tiles: Tiles, field: string, notation?: Notation): WrittenTiles {
  if (typeof tiles === "string") return readOneText(tiles, field, notation);
  const written: WrittenTiles = { loose: [], melds: [] };
  tiles.forEach((text, index) => {
    const { loose, melds } = readOneText(text, `${field}[${index}]`, notation);
    for (const meld of melds) written.melds.push({ ...meld, place: meld.place + written.loose.length });
    written.loose.push(...loose);
  });
  return written;
}

/** Reads tiles where a meld has no meaning. */
export function readFlat(tiles: Tiles, field: string, notation?: Notation): TileIndex[] {
  const { loose, melds } = readWritten(tiles, field, notation);
  if (melds.length > 0) {
    const position = typeof tiles === "string" ? tiles.search(/[[(［（【吃碰明暗加]/) : 0;
    refuse("bad-notation", `In ${field}, a meld has no meaning. List the tiles alone.`, { field, position });
  }
  return loose;
}
