// An evening: its own rules, who sat down, and what happened. Every figure on the page is worked out from this.

import type { Entry, Game } from "mahjong-scoring";
import type { Rules } from "../../state/table.js";

/** The key stays with its entry, so that a form still finds it after another tab has moved it. */
export interface Row {
  key: number;
  entry: Entry;
}

export type Opening = Pick<Game, "players" | "start" | "lastRound">;

export interface Sheet {
  /** When this browser started or opened it, in milliseconds; 0 if that is not known. */
  id: number;
  /** Its own copy, so that trying other house rules never rewrites the balances. */
  rules: Rules;
  /** For a sheet from a file: the player's own rules on opening it. Only a change to those is a reason to rescore. */
  ownRules?: Rules;
  opening: Opening;
  rows: readonly Row[];
}

/** The words that the ledger takes in place of a name. */
export const WALL = "wall";
export const NOBODY = "nobody";
export const TABLE = "table";

export function gameOf(opening: Opening, rows: readonly Row[]): Game {
  return { format: 2, ...opening, entries: rows.map(({ entry }) => entry) };
}

export function placeOf({ rows }: Sheet, key: number): number {
  return rows.findIndex((row) => row.key === key);
}

/** The players of each game, in the order of its first hand. */
export function lineUps({ opening, rows }: Sheet): (readonly string[])[] {
  return [
    opening.players,
    ...rows.flatMap(({ entry }) => (entry.type === "new-game" && entry.players ? [entry.players] : [])),
  ];
}

/** All who sit or once sat, in the order of first sitting down. */
export function everybody(sheet: Sheet): string[] {
  return [...new Set(lineUps(sheet).flat())];
}
