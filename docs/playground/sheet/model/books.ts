// The money of a sheet. The ledger stops at an entry that does not fit; here it is set aside, and the rest is counted.

import { type HistoryItem, type Ledger, ledger, type ScoringError, WINDS, type Wind } from "mahjong-scoring";
import { attempt } from "../../state/attempt.js";
import { tableFor } from "../../state/table.js";
import { everybody, gameOf, type Row, type Sheet } from "./sheet.js";

/** A row with what it did, or with why it does not fit. */
export type Line = Row & ({ item: HistoryItem; fault?: undefined } | { item?: undefined; fault: ScoringError });

export interface Books extends Ledger {
  lines: Line[];
}

function workOut({ rules, opening, rows }: Sheet): Books {
  const { ruleset } = tableFor(rules);
  const faults = new Map<Row, ScoringError>();
  for (;;) {
    const counted = rows.filter((row) => !faults.has(row));
    const { value, error } = attempt(() => ledger(gameOf(opening, counted), ruleset));
    if (value) {
      const lineOf = (row: Row): Line => {
        const fault = faults.get(row);
        return fault ? { ...row, fault } : { ...row, item: value.history[counted.indexOf(row)] };
      };
      return { ...value, lines: rows.map(lineOf) };
    }
    // No sheet is opened or started whose rules or opening have a fault.
    if (error.entry === undefined) throw error;
    faults.set(counted[error.entry], error);
  }
}

const workedOut = new WeakMap<Sheet, Books>();

export function booksOf(sheet: Sheet): Books {
  const books = workedOut.get(sheet) ?? workOut(sheet);
  workedOut.set(sheet, books);
  return books;
}

/** The sheet as it stood before the row at this place. */
export function upTo(sheet: Sheet, place: number): Sheet {
  return place < sheet.rows.length ? { ...sheet, rows: sheet.rows.slice(0, place) } : sheet;
}

/** How many rows fit in the one sheet, and not in the other. */
export function countUnfitted(before: Sheet, after: Sheet): number {
  const fitted = new Set(booksOf(before).lines.flatMap(({ key, item }) => (item ? [key] : [])));
  return booksOf(after).lines.filter(({ key, fault }) => fault && fitted.has(key)).length;
}

/** The names by seat, from east. `east` is a player whom the dice made east for one win. */
export function seatingOf({ seats }: Pick<Ledger, "seats">, east?: string): string[] {
  const names = Object.keys(seats).sort((a, b) => WINDS.indexOf(seats[a]) - WINDS.indexOf(seats[b]));
  const first = Math.max(0, names.indexOf(east ?? names[0]));
  return [...names.slice(first), ...names.slice(0, first)];
}

export function nameAt(seating: readonly string[], seat: string | undefined): string | undefined {
  return seating[WINDS.indexOf(seat as Wind)];
}

export function seatOf(seating: readonly string[], name: string | undefined): Wind | undefined {
  return WINDS[seating.indexOf(name ?? "")];
}

/** Those who have a balance. The ledger's own keys will not do, since a name such as "2" moves to their front. */
export function holdersOf(sheet: Sheet): string[] {
  return everybody(sheet).filter((name) => Object.hasOwn(booksOf(sheet).balances, name));
}

/** What a player has won or lost on this sheet. */
export function netOf(sheet: Sheet, name: string): number {
  const { balances } = booksOf(sheet);
  const start = sheet.opening.start ?? tableFor(sheet.rules).about.game.points ?? 0;
  return Object.hasOwn(balances, name) ? balances[name] - start : 0;
}
