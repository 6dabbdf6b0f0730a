// A card as a player copies it, sorted into sections and lines in the plain notation.

import { MOST_CHARACTERS, MOST_PATTERNS } from "../../input/limits.js";
import type { Issue } from "../../input/scoring-error.js";
import { quote } from "../../input/wording.js";
import type { Pattern } from "../../types/pattern.js";
import { changesLines, hasKnownNote, isAlsoSection, isUsualSection, withoutFurniture } from "./headings.js";
import { toPlainLine } from "./printed-line.js";
import { readValue, type ValuedLine } from "./printed-value.js";
import { type Row, readRows, tidy } from "./rows.js";
import { Sections, type Surroundings } from "./sections.js";
import {
  type Column,
  type Header,
  isUnpartedNames,
  readColumnNames,
  readHeader,
  withoutColumnNames,
} from "./sheet-columns.js";
import { headingCells, readSheetLine, type SheetLine } from "./sheet-line.js";
import { DISAGREEMENT } from "./sheet-marks.js";
import { endsInWholePattern, holdsPattern, looksLikeLine } from "./sheet-row.js";

interface PrintedCard {
  /** Each with its number in the text. A line with no value is here too, so that its other faults can be found. */
  lines: { number: number; pattern: Pattern & { line: string } }[];
  issues: Issue[];
}

interface Progress extends PrintedCard {
  sections: Sections;
  header?: Header;
}

/** Room for the longest line, with its number, dots and value. */
const LONGEST_ROW: number = 2 * MOST_CHARACTERS;
/** Room for a title, a heading and a header over every line. */
const MOST_ROWS: number = 25 * MOST_PATTERNS;

export function issueAt(line: number, message: string): Issue {
  return { path: `line ${line}`, message, line };
}

function isTooLong({ cells }: Row): boolean {
  return cells.join(" ").length > LONGEST_ROW;
}

/** A row's line, with what its sheet's columns say of its number and of whether it is concealed. */
function readLine({ text, label, marks = {}, fault }: SheetLine): ValuedLine {
  let line = readValue(text, endsInWholePattern);
  if (marks.concealed !== undefined && line.value === undefined) {
    const marked = readValue(`${text} ${marks.concealed ? "C" : "X"}`, endsInWholePattern);
    if (marked.value !== undefined) line = marked;
  } else if (marks.concealed === !line.concealed && !marks.implied) {
    line.fault ??= DISAGREEMENT;
  }
  if (label !== undefined && line.label !== undefined && label !== line.label)
    line.fault ??= `The line is numbered both ${label} and ${line.label}. Keep one.`;
  return { ...line, label: label ?? line.label, fault: fault ?? line.fault };
}

function addLine(card: Progress, number: number, valued: ValuedLine, section?: string): void {
  const { body, concealed, value = 0, fault } = valued;
  const id = card.sections.place(number, valued, section, card.header?.columns.includes("section") ?? false);
  const { line, faults } = toPlainLine(body, card.sections.isLikeNumbers());
  for (const message of fault ? [...faults, fault] : faults) card.issues.push(issueAt(number, message));
  card.lines.push({ number, pattern: { id, line, concealed, value } });
}

function readLineOrHeading(card: Progress, row: Row, around: Surroundings): void {
  const cells = readSheetLine(row, card.header);
  const { text, section, fault } = cells;
  const valued = readLine(cells);
  // The "p2" of a footer is no group of tiles.
  if (valued.value === undefined && !looksLikeLine(withoutFurniture(valued.body) ?? valued.body)) {
    if (fault) card.issues.push(issueAt(row.number, fault));
    else card.sections.readText(row.number, headingCells(row, card.header), around);
  } else if (valued.value === undefined && !/\d[abcmps*]|\d\d\d.*\d\d\d|(\w)\1\1/i.test(text)) {
    // Most likely a heading such as "New Hands", so its words are not each reported as wrong tiles.
    const message = `${quote(text)} has a word that could be tiles, but no value. Put a heading in [brackets] and a title after //. A line needs X or C and its value at the end, as in X25.`;
    card.issues.push(issueAt(row.number, message));
  } else {
    addLine(card, row.number, valued, section);
  }
}

function readBracketed(card: Progress, number: number, name: string, { lineFollows }: Surroundings): void {
  if (!lineFollows && card.lines.length > 0 && hasKnownNote(name) && !isAlsoSection(name))
    card.issues.push(issueAt(number, `${quote(name)} stands alone. Put a note on its line, in round brackets.`));
  else card.sections.open(number, name);
}

/** A section's name may stand among the columns' names, as in `Quints,Pattern,Exposed,Concealed`. */
function readNames(card: Progress, row: Row, columns: Column[], body: readonly Row[]): void {
  card.header = readHeader(row, columns, body);
  const [first] = row.cells;
  const isSection = changesLines(tidy(first)) || (!columns.includes("pattern") && isUsualSection(first));
  if (isSection && columns[row.columns.indexOf(first)] === "other")
    card.sections.readText(row.number, [first], { lineFollows: true, setApart: true });
}

function readRow(card: Progress, rows: readonly Row[], headers: readonly (Column[] | undefined)[], at: number): void {
  const [row, next, columns] = [rows[at], rows[at + 1], headers[at]];
  const around: Surroundings = {
    lineFollows: next !== undefined && (headers[at + 1] !== undefined || holdsPattern(tidy(next.cells.join(" ")))),
    setApart: row.spaced && next?.spaced === false,
  };
  const bracketed = /^[[［]([^\]］]*)[\]］]$/.exec(row.cells[0]);
  if (bracketed && row.cells.length === 1) {
    readBracketed(card, row.number, bracketed[1].trim(), around);
  } else if (isTooLong(row)) {
    card.issues.push(issueAt(row.number, "The line is past the limit of 2,000 characters. Split it."));
  } else if (isUnpartedNames(row)) {
    card.issues.push(
      issueAt(row.number, "These look like columns' names. Part all the file's cells with one separator."),
    );
  } else if (columns) {
    let end = at + 1;
    while (end < rows.length && !headers[end]) end++;
    readNames(card, row, columns, rows.slice(at + 1, end));
  } else {
    readLineOrHeading(card, row, around);
  }
}

export function readPrintedCard(text: string): PrintedCard {
  const issues: Issue[] = [];
  const sections = new Sections((number, message) => issues.push(issueAt(number, message)));
  const card: Progress = { lines: [], issues, sections };
  const rows: Row[] = [];
  for (const row of readRows(text)) if (rows.push(withoutColumnNames(row)) > MOST_ROWS) break;
  const headers = rows.map((row) => (isTooLong(row) ? undefined : readColumnNames(row)));
  // One line past the limit is enough to refuse the card, and so are as many faults.
  for (
    let at = 0;
    at < rows.length && card.lines.length <= MOST_PATTERNS && issues.length <= 10 * MOST_PATTERNS;
    at++
  ) {
    if (at < MOST_ROWS) readRow(card, rows, headers, at);
    else issues.push(issueAt(rows[at].number, "The card is past the limit of 2,000 lines."));
  }
  return card;
}
