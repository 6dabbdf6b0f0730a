// Reading what was typed into a form. A field flags its own fault with the same call that builds the entry.

import { type ParsedHand, parseTiles, type Tile } from "mahjong-scoring";
import { typedNumber } from "../../state/json.js";
import { readTyped } from "../../state/notation.js";
import type { Table } from "../../state/table.js";
import { say } from "../../state/words.js";

/** Neither, for an empty field. */
export interface Read<T> {
  value?: T;
  fault?: string;
}

export function readNumber(text: string): Read<number> {
  const value = typedNumber(text);
  return value === undefined || Number.isSafeInteger(value)
    ? { value }
    : { fault: typeof value === "number" ? say.tooLarge : say.notWhole };
}

/** It is read as the Hand page reads it. */
export function readHand(text: string, { ruleset }: Table): Read<ParsedHand> {
  const { loose, melds, bonus, fault } = readTyped(text, ruleset.card !== undefined);
  return fault || !text.trim() ? { fault } : { value: { tiles: loose, melds, bonus } as ParsedHand };
}

export function readTiles(text: string): Read<Tile[]> {
  const { fault } = readTyped(text);
  return fault || !text.trim() ? { fault } : { value: parseTiles(text) };
}

export function readName(text: string): string {
  return text.normalize().trim();
}
