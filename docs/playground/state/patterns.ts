// A table's patterns, looked up by id.

import type { PatternDescription, Ruleset } from "mahjong-scoring";
import type { Table } from "./table.js";

/** Among the rows of fu too. */
export function rowOf(id: string, { about }: Table): PatternDescription | undefined {
  return [...about.patterns, ...(about.fuPatterns ?? [])].find((each) => each.id === id);
}

/** An id that the table does not have stands for itself. */
export function patternName(id: string, { about }: Table): string {
  return about.patterns.find((each) => each.id === id)?.name ?? id;
}

/** The tiles of a card's line, in the card's notation. */
export function lineOf(id: string, { patterns }: Ruleset): string | undefined {
  return patterns.find((pattern) => pattern.id === id)?.line;
}
