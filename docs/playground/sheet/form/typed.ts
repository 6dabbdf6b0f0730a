// Reading what was typed into a form. A field flags its own fault with the same call that builds the entry.

import { type ParsedHand, parseTiles, type Tile } from "mahjong-scoring";
import { typedNumber } from "../../state/json.js";
import { readTyped } from "../../state/notation.js";
import type { Table } from "../../state/table.js";
import { say } from "../../state/words.js";
import type { HandForm } from "./form.js";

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

/** A winner's hand, with the tiles beside it. */
export function readWinning(hand: HandForm, table: Table): Read<ParsedHand> {
  const [{ value, fault }, beside] = [readHand(hand.tiles, table), readTiles(hand.bonus)];
  if (!value || beside.fault) return { fault: fault ?? beside.fault };
  return { value: { ...value, bonus: [...value.bonus, ...(beside.value ?? [])] } };
}

export function readTiles(text: string): Read<Tile[]> {
  const { fault } = readTyped(text);
  return fault || !text.trim() ? { fault } : { value: parseTiles(text) };
}

export function readName(text: string): string {
  return text.normalize().trim();
}
