// Reading what was typed into a form. A field flags its own fault with the same call that builds the entry.

import { type ParsedHand, parseHand, parseTiles, type Tile } from "mahjong-scoring";
import { attempt } from "../../state/attempt.js";
import { typedNumber } from "../../state/json.js";
import { faultText } from "../words.js";
import { say } from "./words.js";

/** Neither, for an empty field. */
export interface Read<T> {
  value?: T;
  fault?: string;
}

export function readNumber(text: string): Read<number> {
  const value = typedNumber(text);
  return value === undefined || Number.isSafeInteger(value) ? { value } : { fault: say.wholeNumber };
}

function readWith<T>(parse: (text: string) => T, text: string): Read<T> {
  if (!text.trim()) return {};
  const { value, error } = attempt(() => parse(text));
  return { value, fault: error && faultText(error) };
}

export const readHand = (text: string): Read<ParsedHand> => readWith(parseHand, text);
export const readTiles = (text: string): Read<Tile[]> => readWith(parseTiles, text);

export function readName(text: string): string {
  return text.normalize().trim();
}
