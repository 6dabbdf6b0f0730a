// A card as a player copies it, sorted into sections and lines in the plain notation.

import { MOST_CHARACTERS, MOST_PATTERNS } from "../../errors/limits.js";
import type { Issue } from "../../errors/scoring-error.js";
import { printable, quote } from "../../errors/wording.js";
import type { Pattern } from "../../format/pattern.js";
import { narrow } from "../../tiles/narrow.js";
import { toPlainLine } from "./printed-line.js";
import { readNotes } from "./printed-notes.js";
import { readValue, type ValuedLine, withoutLineNumber } from "./printed-value.js";
import { type Row, readRows, tidy } from "./rows.js";
import { arrangeCells, type Column, readColumnNames, withoutColumnNames } from "./sheet-columns.js";
import { endsInWholePattern, joinCells, looksLikeLine } from "./sheet-row.js";

export interface PrintedCard {
  /** Each with its number in the text. A line with no value is here too, so that its other faults can be found. */
  lines: { number: number; pattern: Pattern & { line: string } }[];
  issues: Issue[];
}

interface Progress extends PrintedCard {
  sections: Set<string>;
  section?: string;
  columns: Column[];
  /** How many lines the section has so far. */
  place: number;
  /** A heading with no brackets. It opens a section only if a line comes next; otherwise it is a title. */
  heading?: { number: number; name: string };
}

const LONGEST_NAME = 200;
/** Room for the longest line, with its number, dots and value. */
const LONGEST_ROW: number = 2 * MOST_CHARACTERS;
/** Room for a title, a heading and a header over every line. */
const MOST_ROWS: number = 25 * MOST_PATTERNS;
const LIKE_NUMBERS = /\blike[ -](?:numbers?|nos?)\b/i;

export function issueAt(line: number, message: string): Issue {
  return { path: `line ${line}`, message, line };
}

/** A sheet repeats its section's name on every row, and not always letter for letter. */
function isSameName(one: string, other = ""): boolean {
  const plain = (name: string): string => name.normalize("NFKC").toLowerCase().replace(/\.$/, "");
  return plain(one) === plain(other);
}

function openSection(card: Progress, number: number, name: string): void {
  if (name === "" || name.length > LONGEST_NAME || name !== printable(name)) {
    card.issues.push(issueAt(number, `The section needs a name of 1 to ${LONGEST_NAME} printable characters.`));
  } else if (card.sections.has(name)) {
    card.issues.push(issueAt(number, `The section ${quote(name)} is there twice. Rename one, or join them.`));
  }
  card.sections.add(name);
  [card.section, card.place, card.heading] = [name, 0, undefined];
}

/** A row that has no value and no tiles. */
function readHeading(card: Progress, { number, cells }: Row): void {
  const text = tidy(cells.join(" "));
  const isRemark = /^\([^()]*\)$/.test(text);
  const followsLine = card.place > 0 && !card.heading;
  if (
    /^-? ?or ?-?$/i.test(text) ||
    (isRemark && (followsLine || readNotes(text).some(({ kind }) => kind !== "unknown")))
  ) {
    card.issues.push(
      issueAt(number, `${quote(text)} stands alone. Put it on the line that it belongs to, before the value.`),
    );
  } else if (!isRemark && /[\p{L}\d]/u.test(text)) {
    card.heading = {
      number,
      name: withoutLineNumber(narrow(cells.join(", "))).replace(/^[-=*_~ ]+|(?<![-=*_~: ])[-=*_~: ]+$/g, ""),
    };
  }
}

function addLine(card: Progress, number: number, { body, concealed, value = 0, fault }: ValuedLine): void {
  const { line, faults } = toPlainLine(body, LIKE_NUMBERS.test(tidy(card.section ?? "")));
  for (const message of fault ? [...faults, fault] : faults) card.issues.push(issueAt(number, message));
  const id = `${card.section === undefined ? "" : `${card.section} `}#${++card.place}`;
  card.lines.push({ number, pattern: { id, line, concealed, value } });
  card.heading = undefined;
}

function readLineOrHeading(card: Progress, row: Row): void {
  const { text, section } = joinCells(arrangeCells(row, card.columns));
  const valued = readValue(text, endsInWholePattern);
  if (valued.value === undefined && !looksLikeLine(valued.body)) {
    readHeading(card, row);
  } else if (valued.value === undefined && !/\d[abcmps*]|\d\d\d.*\d\d\d|(\w)\1\1/i.test(text)) {
    // Most likely a heading such as "New Hands", so its words are not each reported as wrong tiles.
    const message = `${quote(text)} has a word that could be tiles, but no value. Put a heading in [brackets] and a title after //. A line needs X or C and its value at the end, as in X25.`;
    card.issues.push(issueAt(row.number, message));
  } else {
    if (section !== undefined && !isSameName(section, card.section)) openSection(card, row.number, section);
    else if (section === undefined && card.heading) openSection(card, card.heading.number, card.heading.name);
    addLine(card, row.number, valued);
  }
}

function readRow(card: Progress, row: Row): void {
  const { number, cells } = row;
  const bracketed = /^[[［]([^\]］]*)[\]］]$/.exec(cells[0]);
  if (bracketed && cells.length === 1) {
    openSection(card, number, bracketed[1].trim());
  } else if (cells.join(" ").length > LONGEST_ROW) {
    card.issues.push(issueAt(number, "The line is past the limit of 2,000 characters. Split it."));
  } else {
    const names = readColumnNames(row);
    if (names) card.columns = names;
    else readLineOrHeading(card, row);
  }
}

export function readPrintedCard(text: string): PrintedCard {
  const card: Progress = { lines: [], issues: [], sections: new Set(), columns: [], place: 0 };
  let rows = 0;
  for (const row of readRows(text)) {
    // One line past the limit is enough to refuse the card, and so are as many faults.
    if (card.lines.length > MOST_PATTERNS || card.issues.length > 10 * MOST_PATTERNS) break;
    if (++rows > MOST_ROWS) {
      card.issues.push(issueAt(row.number, "The card is past the limit of 2,000 lines."));
      break;
    }
    readRow(card, withoutColumnNames(row));
  }
  return card;
}
