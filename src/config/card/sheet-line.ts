// One row of a sheet, read by the names of its columns.

import { quote } from "../../input/wording.js";
import { speaksOfLine } from "./headings.js";
import { readWholeNumber } from "./printed-value.js";
import { type Row, tidy } from "./rows.js";
import { type Column, cellsUnder, type Header } from "./sheet-columns.js";
import { type Marks, readMarks } from "./sheet-marks.js";
import { holdsPattern, joinCells, joinLine, type LineCells, looksLikeLine } from "./sheet-row.js";

export interface SheetLine extends LineCells {
  marks?: Marks;
  fault?: string;
}

const LETTER = /^(?:[xc×]|exposed|concealed)(?: ?\d[\d.,]*¢?)?$/i;
/** One number, with or without words or signs round it, or the X or C that goes with one. */
const MAY_BE_VALUE = /^(?:\D*\d[\d.,'’]*\D*|[xc×])$/i;
const MISALIGNED = "The row's cells do not stand under the names of the columns. Give it one cell for each.";

/** The cells of a row that is no line, without those that are filled down the sheet, such as its year. */
export function headingCells(row: Row, header?: Header): string[] {
  const cells = row.columns.filter((cell, at) => cell !== "" && header?.columns[at] !== "idle");
  return cells.length > 0 ? cells : row.cells;
}

/** A row with no tiles, which its columns show to be part of a line and no heading. */
function findStrayFault(cells: readonly string[], { columns }: Header): string | undefined {
  const under = (column: Column): string => cells[columns.indexOf(column)] ?? "";
  const hasName = cells.some((cell, at) => cell !== "" && !["notes", "idle", "number"].includes(columns[at] ?? ""));
  if (under("notes") && (!hasName || speaksOfLine(under("notes"))))
    return `${quote(under("notes"))} stands alone. Put it on the row of the line that it belongs to.`;
  return under("mark") && LETTER.test(under("mark"))
    ? "The row has X or C, but no pattern. Give its tiles."
    : undefined;
}

/** What a filled cell is, where its column's name does not say. */
function guessColumn(cell: string, at: number, patternAt: number, header: Header): Column {
  const { columns, names, marks } = header;
  const hasName = columns[at] !== undefined;
  const hasMarks = marks.length > 0 || columns.includes("mark");
  if (LETTER.test(cell) && !(hasName && hasMarks && /^[x×]$/i.test(cell))) return "mark";
  if (at < patternAt && /^\d\d?(?:[.)]|[.,]00?)?$/.test(cell))
    return hasName || columns.includes("number") ? "idle" : "number";
  if (at < patternAt && !columns.includes("section") && !looksLikeLine(cell)) return "section";
  if (at > patternAt && !columns.includes("value") && /^\d/.test(cell)) return "value";
  // What may speak of the line is read as a note, and so is refused if it is none.
  return !hasName || speaksOfLine(cell) || speaksOfLine(names[at]) || holdsPattern(cell) ? "notes" : "idle";
}

function readAligned(cells: readonly string[], patternAt: number, header: Header): SheetLine {
  const columns = cells.map((cell, at): Column => {
    const named = header.columns[at];
    if (cell === "" || at === patternAt) return "idle";
    if (named === "notes" && LETTER.test(cell)) return "mark";
    return named === undefined || named === "other" ? guessColumn(cell, at, patternAt, header) : named;
  });
  const all = (column: Column): string[] => cells.filter((_, at) => columns[at] === column);
  const marks = readMarks(cells, header.marks);
  const notes = all("notes").map((cell) => (cell.includes("(") ? cell : `(${cell})`));
  const badValue = all("value").find((cell) => !MAY_BE_VALUE.test(cell));
  // Left in the text, it would be reported as wrong tiles.
  const ending = badValue ? [] : [...all("mark"), ...all("value"), ...(marks.value ? [marks.value] : [])];
  const [sections, [number]] = [all("section"), all("number")];
  const label = number === undefined ? undefined : readWholeNumber(number.replace(/^# ?|[.)]$/g, ""));
  const line = {
    text: joinLine([cells[patternAt], ...all("pattern"), ...notes, ...ending]),
    section: sections[0],
    label,
    marks,
  };
  if (badValue)
    return { ...line, fault: `The value ${quote(badValue)} is not a plain whole number. Write one such as 25.` };
  if (sections.length > 1)
    return {
      ...line,
      fault: `${sections.map(quote).join(" or ")} could be the section. Name only its column Section.`,
    };
  if (number !== undefined && label === undefined)
    return { ...line, fault: `The line's number ${quote(number)} is not a plain whole number. Write one such as 3.` };
  return { ...line, fault: marks.fault ?? findColumnFault(cells, columns, header) };
}

/** A cell that its neighbour, or an earlier row, makes doubtful. */
function findColumnFault(cells: readonly string[], columns: readonly Column[], header: Header): string | undefined {
  const valueAt = columns.indexOf("value");
  if (
    columns[valueAt + 1] === "idle" &&
    /^\d{1,3},\d00$/.test(`${cells[valueAt]},${cells[valueAt + 1]}`) &&
    cells.length !== header.columns.length
  )
    return `The value ${quote(`${cells[valueAt]},${cells[valueAt + 1]}`)} is split over two cells. Write it with no separator.`;
  const lettersAt = columns.findIndex((column, at) => column === "mark" && header.columns[at] === "other");
  if (lettersAt < 0) return undefined;
  header.lettersAt ??= lettersAt;
  const isTickBox = /conceal|clos|hid/i.test(header.names[lettersAt]) && /^[x×]$/i.test(cells[lettersAt]);
  return header.lettersAt === lettersAt && !isTickBox
    ? undefined
    : `${quote(cells[lettersAt])} under ${quote(header.names[lettersAt])} could be a tick. Name the column X/C, Exposed or Concealed.`;
}

export function readSheetLine(row: Row, header?: Header): SheetLine {
  if (!header) return joinCells(row.cells);
  const { columns } = header;
  const cells = cellsUnder(row, columns.length).map(tidy);
  // An x that another separator parts from its pattern may have been meant for the column Concealed.
  if (header.marks.length > 0 && cells.length === 1 && /[ ,;][x×][ ,;]+\d+$/i.test(cells[0]))
    return { ...joinCells(row.cells), fault: MISALIGNED };
  const patternAt = cells.findIndex((cell, at) =>
    columns.includes("pattern") ? columns[at] === "pattern" && looksLikeLine(cell) : holdsPattern(cell),
  );
  // A row that was typed below the names may give each group a cell, or start in another column.
  const fits = patternAt >= 0 && cells.slice(columns.length).every((cell) => cell === "");
  if (fits && (holdsPattern(cells[patternAt]) || columns.every(Boolean))) return readAligned(cells, patternAt, header);
  if (!holdsPattern(cells.join(" ")))
    return { ...joinCells(headingCells(row, header)), fault: findStrayFault(cells, header) };
  const needsNames = row.cells.length > 1 && (header.marks.length > 0 || columns.includes("idle"));
  return { ...joinCells(row.cells), fault: needsNames ? MISALIGNED : undefined };
}
