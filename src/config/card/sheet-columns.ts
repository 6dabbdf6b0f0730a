// A sheet's row of column names, which lets its columns come in any order.

import { MOST_CHARACTERS } from "../../input/limits.js";
import { type Row, tidy } from "./rows.js";
import { describeMarkColumn, type MarkColumn } from "./sheet-marks.js";
import { holdsPattern } from "./sheet-row.js";

const COLUMNS = {
  section: /^(?:section|category|group)(?: name)?$/,
  number: /^(?:line|(?:(?:line|hand) ?)?(?:#|no|nr|num|number|n[º°]|№))$/,
  pattern: /^(?:patterns?|hands?|tiles)$/,
  notes: /^notes?(?: \d)?$/,
  mark: /^(?:(?:x|c|exposed|concealed) ?(?:\/|or) ?(?:x|c|exposed|concealed))$/,
  concealed: /^(?:c|(?:is |must be )?(?:concealed|closed|hidden)(?: hand| only)?)$/,
  exposed: /^(?:x|(?:is |may be |can be )?(?:exposed|open)(?: hand)?|exposures?(?: allowed| ok))$/,
  value: /^(?:values?|points|pts|scores?|cents)$/,
  idle: /^(?:(?:card )?year|card|season|edition|version|date.*|page|id|index|row|source|author|player|difficulty|favou?rite|(?:times )?(?:won|played)|wins|last .*)$/,
} as const;

/** What a column holds: `idle` if nothing about a line, `other` if its name does not say, and undefined if it has none. */
export type Column = keyof typeof COLUMNS | "other" | undefined;

export interface Header {
  names: string[];
  columns: Column[];
  marks: MarkColumn[];
  /** The column with an unknown name that has given X or C. */
  lettersAt?: number;
}

const KINDS = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

function columnNamed(cell: string): Column {
  const name = tidy(cell.toLowerCase().replace(/_/g, " ")).replace(/ ?\([^()]*\)$|[.?:]$/g, "");
  return cell ? (KINDS.find((column) => COLUMNS[column].test(name)) ?? "other") : undefined;
}

/** A section's name may share its row with the names of the columns after the pattern's, as in `Quints,X/C,Value`. */
export function withoutColumnNames(row: Row): Row {
  // A typed row has no separator between them.
  const typed =
    row.cells.length === 1 && row.cells[0].length < MOST_CHARACTERS
      ? /^(.+?)[ ,;]+(x ?\/ ?c)(?:[ ,;]+(\w+))?$/i.exec(row.cells[0])
      : null;
  const [first, ...rest] = typed?.slice(1).filter(Boolean) ?? row.cells;
  const isHeading =
    rest.length > 0 && rest.every((cell) => ["notes", "mark", "value"].includes(columnNamed(cell) ?? ""));
  return isHeading && columnNamed(first) === "other" ? { ...row, cells: [first], columns: [first] } : row;
}

/** Names with Concealed among them that the file's separator does not part, so that no x can be placed under one. */
export function isUnpartedNames({ cells }: Row): boolean {
  const named = cells.length === 1 ? cells[0].split(/[ ,;]+/).map(columnNamed) : [];
  return named.length > 2 && named.includes("concealed") && !named.includes("other");
}

/** The columns that a row names, if it is a row of names. */
export function readColumnNames({ cells, columns }: Row): Column[] | undefined {
  if (cells.length < 2 || cells.some((cell) => holdsPattern(tidy(cell)))) return undefined;
  const named = columns.map(columnNamed);
  const known = named.filter((column) => column !== undefined && column !== "other");
  // "Year" and "Concealed" may as well be part of a heading, and so may any one name beside a number.
  const sure = known.filter((column) => column !== "idle" && column !== "concealed" && column !== "exposed");
  const needed = cells.some((cell) => /\d/.test(cell)) ? 2 : 1;
  return sure.length >= needed || (known.includes("concealed") && known.includes("exposed")) ? named : undefined;
}

/** A comment ends with its cell where the row has just the sheet's columns. */
export function cellsUnder({ columns, afterComment }: Row, width: number): string[] {
  return columns.length + afterComment.length === width ? [...columns, ...afterComment] : columns;
}

/** `body` is the rows under these names, which show how each column is used. */
export function readHeader(row: Row, columns: Column[], body: readonly Row[]): Header {
  const lines = body
    .filter(({ cells }) => cells.length > 1 && cells.some((cell) => holdsPattern(tidy(cell))))
    .map((line) => cellsUnder(line, columns.length));
  const cellsAt = (at: number): string[] => lines.map((cells) => cells[at] ?? "");
  return {
    names: row.columns,
    // A program that writes a sheet may count its rows from 0 in a first column with no name.
    columns: columns.map((column, at) => column ?? (at === 0 && cellsAt(0).includes("0") ? "idle" : undefined)),
    marks: columns.flatMap((column, at) =>
      column === "concealed" || column === "exposed" ? [describeMarkColumn(at, column, cellsAt(at))] : [],
    ),
  };
}
