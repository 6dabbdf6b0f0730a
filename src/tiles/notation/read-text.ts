import { refuse } from "../../input/scoring-error.js";
import type { Tiles } from "../../types/hand.js";
import type { TileIndex } from "../tile.js";
import { readShortNotation } from "./short-notation.js";
import { type Misreading, readSpellings } from "./spellings.js";
import type { WrittenTiles } from "./written.js";

/** The common spellings, with dragons as a card prints them (`R`, `G` and a bare `0`). */
export type Notation = "card";

/** What gives each dialect away. Trying their readers instead would put them all in every bundle of `score`. */
const SIGNS: readonly [dialects: string, sign: RegExp][] = [
  ["botzone", /^\W*([wbtfjh]\d\W*)+(@|$)/i],
  ["suit-first", /^\W*[mpsz]\d/i],
  ["guobiao", /[a-z],? ?\d]/i],
  ["bcd", /\d[bcd](?![a-z])|\b[rg0]+\b/i],
  ["mjai guobiao", /(\b|\d[mps])[eswnf]*[pc][eswnfpc]*(?![a-z])/i],
];

/** `advice` is a further sentence, with a space before it. */
export function refuseText({ position, problem }: Misreading, field: string, advice = ""): never {
  return refuse("bad-notation", `In ${field}, at character ${position + 1}: ${problem}.${advice}`, { field, position });
}

export function adviseDialects(dialects: readonly string[], call: string): string {
  return ` For the dialect "${dialects.join('" or "')}", call ${call}(text, { dialect: "${dialects[0]}" }).`;
}

function readOneText(text: string, field: string, notation?: Notation): WrittenTiles {
  const read = readShortNotation(text) ?? readSpellings(text, notation === "card");
  if ("loose" in read) return read;
  const [dialects] = SIGNS.find(([, sign]) => sign.test(text)) ?? [];
  const call = field.startsWith("tiles") ? "parseHand" : "parseTiles";
  return refuseText(read, field, dialects && adviseDialects(dialects.split(" "), call));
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
