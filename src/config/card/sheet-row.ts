// What the cells of one row are: a sheet may give a line's section, number, notes and value a column each.

import { BETWEEN_PATTERNS, isSuited, LINE_TILES, splitWord, wordsIn } from "../../shapes/card/notation.js";
import { readNotes } from "./printed-notes.js";
import { tidy } from "./rows.js";

/** Fewer tiles than a line has, and more digits than a title has. */
const NEARLY_A_LINE: number = LINE_TILES - 2;
const LINE_NUMBER = /^\d\d?(?:[.)]|[.,]00?)?$/;
/** X or C, a value, or both. */
const VALUE_CELL = /^[xc×]? ?(?:\d[\d.,]*)?¢?$/i;

function couldBeGroup(text: string): boolean {
  const word = splitWord(text);
  if (!word || /^\d+$/.test(text)) return false;
  // "Red" and "gem" have only tiles' letters, but one lacks the suffix that it would need, and one has a suffix too many.
  return /[^a-z]|^d+$/i.test(text) || isSuited(word.symbols) === (word.suffix !== "");
}

/** Whether some word but a bare number could be a group of tiles. If so, the row is a line that lacks its value. */
export function looksLikeLine(text: string): boolean {
  const words = wordsIn(text.replace(/[()"]|\.\.+|…/g, " "));
  // Numbers with no suffix, or groups that were run together, are no heading either.
  const tileLike = words.filter((word) => /\d/.test(word) && /^[\d#%dfnewsgrabcmp*]+$/i.test(word));
  return words.some(couldBeGroup) || tileLike.join("").length >= NEARLY_A_LINE;
}

/** Whether it has about as many tiles as a line, which no name or remark has by chance. */
export function holdsPattern(text: string): boolean {
  const symbols = wordsIn(text.replace(/[(),;.]/g, " ")).map((word) => splitWord(word)?.symbols ?? "");
  return looksLikeLine(text) && symbols.join("").length >= NEARLY_A_LINE;
}

function isWholePattern(text: string): boolean {
  const sizes = wordsIn(text).map((word) => splitWord(word)?.symbols.length ?? Number.NaN);
  return sizes.reduce((sum, size) => sum + size, 0) === LINE_TILES;
}

export function endsInWholePattern(text: string): boolean {
  return isWholePattern(text.split(BETWEEN_PATTERNS).pop() ?? "");
}

function startsWithWholePattern(cell: string): boolean {
  return isWholePattern(cell.split(/\(|\bor\b| [xc] ?\d+$/i)[0]);
}

function isNotes(cell: string): boolean {
  return cell.startsWith("(") || readNotes(cell).some(({ kind }) => kind !== "unknown") || /^any /i.test(cell);
}

/** The cells after a line's first pattern. A column of notes needs no brackets, and may stand after the value. */
function orderRest(cells: readonly string[]): string[] {
  const bracketed = cells.map((cell) => (isNotes(cell) && !cell.includes("(") ? `(${cell})` : cell));
  const lateNotes = bracketed.findLastIndex((cell) => !/^\(.*\)$/.test(cell)) + 1;
  const value = bracketed.slice(0, lateNotes).findLastIndex((cell) => !VALUE_CELL.test(cell)) + 1;
  return [...bracketed.slice(0, value), ...bracketed.slice(lateNotes), ...bracketed.slice(value, lateNotes)];
}

/** What a row says of one line. */
export interface LineCells {
  /** The patterns, their notes and the value. */
  text: string;
  section?: string;
  /** The line's number. */
  label?: number;
}

/** A separator that is not the file's parts words, as a space does. In notes and in a number it is kept. */
function joinText(cells: readonly string[]): string {
  const spaced = cells.map((cell) =>
    cell.replace(/\([^()]*\)|(?:^|[ xc×])\d+,\d+(?![\w#%*])|([,;])/gi, (kept, separator) => (separator ? " " : kept)),
  );
  return tidy(spaced.join(" "));
}

/** The cells from a line's first pattern on, as one text. */
export function joinLine([pattern, ...rest]: readonly string[]): string {
  return joinText([pattern, ...orderRest(rest)]);
}

/** Reads a row with no column names over it, in which cells before the pattern give its section and number. */
export function joinCells(row: readonly string[]): LineCells {
  const cells = row.map(tidy);
  const start = cells.findIndex((cell) => startsWithWholePattern(cell) || (cell.includes(" ") && looksLikeLine(cell)));
  const before = cells.slice(0, Math.max(start, 0));
  // A bare number before a pattern that is short of tiles may be a group of that pattern.
  const isLabel = (cell: string): boolean =>
    /^\d+$/.test(wordsIn(cell).join(""))
      ? startsWithWholePattern(cells[start])
      : wordsIn(cell).length > 0 && !looksLikeLine(cell);
  const names = before.filter((cell) => !LINE_NUMBER.test(cell));
  if (start < 0 || names.length > 1 || !before.every(isLabel)) return { text: joinText(cells) };
  const number = before.filter((cell) => LINE_NUMBER.test(cell)).pop();
  return {
    text: joinLine(cells.slice(start)),
    section: names[0],
    label: number === undefined ? undefined : Number.parseInt(number, 10),
  };
}
