// A sheet's row of column names, which lets its columns come in any order.

import { type Row, tidy } from "./rows.js";
import { looksLikeLine, VALUE_CELL } from "./sheet-row.js";

/** In the order in which a line has them. */
const COLUMNS = {
  section: /^(?:section|category|group)$/i,
  number: /^(?:#|no\.?|number|line)$/i,
  pattern: /^(?:patterns?|hands?|tiles)$/i,
  notes: /^notes?$/i,
  mark: /^(?:x ?(?:\/|or) ?c|c ?(?:\/|or) ?x)$/i,
  value: /^(?:values?|points|pts\.?|scores?)$/i,
} as const;

/** What a column holds: `other` if its name does not say, and undefined if it has no name. */
export type Column = keyof typeof COLUMNS | "other" | undefined;

const ORDER = Object.keys(COLUMNS) as (keyof typeof COLUMNS)[];

function columnNamed(cell: string): Column {
  return cell ? (ORDER.find((column) => COLUMNS[column].test(tidy(cell))) ?? "other") : undefined;
}

/** A section's name may share its row with the names of the columns after the pattern's, as in `Quints,X/C,Value`. */
export function withoutColumnNames(row: Row): Row {
  const [first, ...rest] = row.cells;
  const isHeading = rest.every((cell) => ["notes", "mark", "value"].includes(columnNamed(cell) ?? ""));
  return isHeading && columnNamed(first) === "other" ? { ...row, cells: [first], columns: [first] } : row;
}

/** The columns that a row names, if it is a row of names. */
export function readColumnNames({ cells, columns }: Row): Column[] | undefined {
  if (cells.length < 2 || cells.some((cell) => /\d/.test(cell))) return undefined;
  const named = columns.map(columnNamed);
  return named.some((column) => column !== undefined && column !== "other") ? named : undefined;
}

/** A row's cells in a line's own order. A row that does not fit the names is left as it is. */
export function arrangeCells({ cells, columns }: Row, names: readonly Column[]): string[] {
  const patternAt = names.indexOf("pattern");
  const fits =
    looksLikeLine(tidy(columns[patternAt] ?? "")) &&
    /\d/.test(columns[names.indexOf("value")] ?? "") &&
    columns.every((cell, at) => cell === "" || names[at] !== undefined);
  if (!fits) return cells;
  // Nothing is dropped: other text after the pattern is read as a note, and so is refused if it is none.
  const columnOf = (cell: string, at: number): Column => {
    if (VALUE_CELL.test(tidy(cell)) && /^[xc×]/i.test(tidy(cell))) return "mark";
    if (names[at] !== "other") return names[at];
    return at < patternAt ? "section" : "notes";
  };
  const inBrackets = (cell: string): string => (/[(（]/.test(cell) ? cell : `(${cell})`);
  return ORDER.flatMap((column) => {
    const found = columns.filter((cell, at) => cell !== "" && columnOf(cell, at) === column);
    return column === "notes" ? found.map(inBrackets) : found;
  });
}
