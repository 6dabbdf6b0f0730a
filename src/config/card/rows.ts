// A card's text as rows of cells, whether it was typed line by line or saved from a spreadsheet.

/// <reference path="./papaparse.d.ts" />
import Papa from "papaparse";
import { LINE_BREAK, narrow } from "../../input/narrow.js";

export interface Row {
  /** Its line's number in the text, from 1. */
  number: number;
  /** The cells that are not empty, with no comment. There is at least one. */
  cells: string[];
  /** The same with the empty cells, so that each stands under its column's name. */
  columns: string[];
  /** The cells after a comment. They are part of it, unless a sheet's column names say otherwise. */
  afterComment: string[];
  /** Whether an empty row comes just before it. */
  spaced: boolean;
}

/** Of two that serve as well the earlier is taken, since text is less likely to hold it. */
const SEPARATORS: readonly string[] = ["\t", ";", "；", ",", "，"];
/** A heading is taken before all else, since its name may hold a separator, a quote or `//`. */
const HEADING = /^([[［][^\]］]*[\]］])[,;，； ]*(?:\/\/.*)?$/;
/** Excel may name its separator in a line of its own. */
const NAMED_SEPARATOR = /^"?sep=(.?)"?$/i;
/** The slashes of a web address start none. */
const COMMENT = /(^|[^:])(?:\/\/|／／).*/;
/** How far a quoted cell may run on. Past that, its quote is taken for a slip. */
const MOST_LINES_IN_ROW = 50;
/** Enough of a card to show its separator. */
const LINES_SAMPLED = 500;

function collapse(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Undoes what word processors do to typed text. */
export function tidy(text: string): string {
  return collapse(
    narrow(text)
      .replace(/[\u2010-\u2015\u2212]/g, "-")
      .replaceAll("\u200b", " "),
  );
}

/** Notes and names have commas too, so the file's separator is the one that sets most marks and values apart. */
function chooseSeparator(lines: readonly string[]): string {
  const sample = lines.filter((line) => line.trim() !== "").slice(0, LINES_SAMPLED);
  const named = NAMED_SEPARATOR.exec(sample[0]?.replace(/^\ufeff| +$/, "") ?? "")?.[1];
  if (named && named !== '"') return named;
  const bare = sample.map((line) =>
    line
      .replace(/"[^"]*"|\([^()]*\)/g, (text) => (/^"[xc×\d., ]*"$/i.test(text) ? "0" : "text"))
      .replace(COMMENT, "$1")
      .trim(),
  );
  const isValue = (cell: string): boolean => /^(?:[xc×]|[xc×]? ?\d[\d.,]* ?\S?)$/i.test(tidy(cell));
  const scores = SEPARATORS.map((separator) => {
    const rows = bare.filter((line) => line.includes(separator));
    return rows.filter((line) => line.split(separator).some(isValue)).length * LINES_SAMPLED + rows.length;
  });
  const best = Math.max(...scores);
  return best > 0 ? SEPARATORS[scores.indexOf(best)] : ",";
}

/** The cells of the row that starts at this line. A quoted one keeps its line breaks. */
function parseRow(lines: readonly string[], index: number, delimiter: string): string[] {
  const parse = (text: string, fastMode: boolean): string[] | undefined => {
    // People type a space after a separator, which would hide the quote that follows it.
    const tight = text.replace(/( +)("?)/g, (all, _, mark, at) =>
      mark && (at === 0 || text[at - 1] === delimiter) ? mark : all,
    );
    const { data, errors } = Papa.parse(tight, { delimiter, newline: "\n", preview: 1, fastMode });
    return errors.length === 0 ? data[0] : undefined;
  };
  const line = lines[index];
  const mayRunOn = line.replace(COMMENT, "$1").includes('"');
  const cells =
    parse(line, false) ??
    (mayRunOn ? parse(lines.slice(index, index + MOST_LINES_IN_ROW).join("\n"), false) : undefined) ??
    // A quote that makes no cell was typed as text, and must not swallow the lines after it.
    parse(line, true) ??
    [];
  return line.includes('""') ? cells : cells.map((cell) => cell.replace(/"([^"\n]*)"/g, "$1"));
}

/** A typed line has no quotes round its notes, so a separator inside brackets parts no cells. */
function joinBrackets(cells: readonly string[], separator: string): string[] {
  const joined: string[] = [];
  let openAt = -1;
  for (const cell of cells) {
    const brackets = cell.match(/[()（）[\]]/g) ?? [];
    joined.push(cell);
    if (brackets.length === 0) continue;
    if (openAt >= 0 && ")）]".includes(brackets[0] ?? "")) joined.push(joined.splice(openAt).join(separator));
    openAt = "(（[".includes(brackets[brackets.length - 1]) ? joined.length - 1 : -1;
  }
  return joined;
}

function cutComment(cells: readonly string[]): Pick<Row, "columns" | "afterComment"> {
  const commentAt = cells.findIndex((cell) => COMMENT.test(cell) && HEADING.exec(cell.trim())?.[1] !== cell.trim());
  const texts = cells.map((cell) => {
    const text = HEADING.exec(cell.trim())?.[1] ?? cell.replace(new RegExp(COMMENT.source, "g"), "$1");
    return tidy(text) ? collapse(text) : "";
  });
  const end = commentAt < 0 ? cells.length : commentAt + 1;
  return { columns: texts.slice(0, end), afterComment: texts.slice(end) };
}

export function* readRows(text: string): Generator<Row> {
  const lines = text.split(LINE_BREAK);
  const separator = chooseSeparator(lines);
  let spaced = false;
  for (let index = 0; index < lines.length; index++) {
    const number = index + 1;
    const line = collapse(lines[index]);
    if (/^[,; ]*(\/\/|$)/.test(line) || NAMED_SEPARATOR.test(line)) {
      spaced ||= !line.includes("//");
      continue;
    }
    const heading = HEADING.exec(line);
    const parsed = heading ? [heading[1]] : parseRow(lines, index, separator);
    index += parsed.join("").split("\n").length - 1;
    const { columns, afterComment } = cutComment(joinBrackets(parsed, separator));
    const cells = columns.filter(Boolean);
    if (cells.length > 0) yield { number, cells, columns, afterComment, spaced };
    spaced = cells.length === 0;
  }
}
