// The dialects that are lists of numbers.

import { badField, mistyped, readList, readText } from "../../input/fields.js";
import { narrow } from "../../input/narrow.js";
import { refuse } from "../../input/scoring-error.js";
import { quote } from "../../input/wording.js";
import { FIRST_FLOWER, FIRST_RED_FIVE, FIRST_WIND, rankOf, suitOf, type TileIndex } from "../../tiles/tile.js";

const COPIES = 4;
const KINDS: number = FIRST_FLOWER;

function badEntry(position: number, entry: unknown, problem: string): never {
  const field = `text[${position}]`;
  return refuse("bad-input", `${field} is ${quote(entry)}${problem}.`, { field, position });
}

/** Logs and command lines hold such a list as text, and bots as a typed array. */
function listEntries(value: unknown): unknown[] {
  if (typeof value === "string") {
    const inside = narrow(readText(value, "text", "")).replace(/^\s*\[([^\]]*)\]\s*$/, "$1");
    return inside.match(/[^\s,;]+/g) ?? [];
  }
  if (ArrayBuffer.isView(value) && "length" in value) return Array.from(value as Uint8Array);
  return Array.isArray(value) ? value : mistyped("text", value, "a list of numbers");
}

function readNumbers(value: unknown, most: number): number[] {
  return readList(listEntries(value), "text").map((entry, position) => {
    const number = typeof entry === "string" && /^\s*\d+\s*$/.test(entry) ? Number(entry) : entry;
    const fits = typeof number === "number" && Number.isInteger(number) && number >= 0 && number <= most;
    return fits ? number : badEntry(position, entry, `. Give a whole number from 0 to ${most}`);
  });
}

export function readIds(value: unknown): TileIndex[] {
  return readNumbers(value, KINDS * COPIES - 1).map((id, position, ids) => {
    if (ids.indexOf(id) < position)
      badEntry(position, id, ' again, but each tile has an id of its own. For kinds use fromIndex, or "counts-34"');
    const tile = (id / COPIES) | 0;
    const isRed = tile < FIRST_WIND && rankOf(tile) === 5 && id % COPIES === 0;
    return isRed ? FIRST_RED_FIVE + suitOf(tile) : tile;
  });
}

export function readCounts(value: unknown): TileIndex[] {
  const { length } = listEntries(value);
  if (length !== KINDS)
    badField("text", `text has ${length} entries. Give ${KINDS} counts, or for ids the dialect "ids-136".`);
  return readNumbers(value, COPIES).flatMap((count, tile) => Array<TileIndex>(count).fill(tile));
}
