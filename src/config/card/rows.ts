// A card's text as rows of cells, whether it was typed line by line or saved from a spreadsheet.

import { LINE_BREAK, narrow } from "../../tiles/narrow.js";

export interface Row {
  /** Its line's number in the text, from 1. */
  number: number;
  /** The cells that are not empty, with no comment. There is at least one. */
  cells: string[];
  /** The same with the empty cells, so that each stands under its column's name. */
  columns: string[];
}

/** A heading is taken before all else, since its name may hold a comma, a quote or `//`. */
const HEADING = /^([[［][^\]］]*[\]］]) ?(?:\/\/.*)?$/;
/** A quoted cell; a comment; a separator; or other text, in which brackets shield a separator. */
const TOKEN = /"([^"]*(?:""[^"]*)*)"|(\/\/)|([,;\t，；])|[(（][^()（）]*[)）]|\[[^[\]]*\]|[^"/,;\t，；(（[]+|./gs;
/** How far a quoted cell may run on. Past that, its quote is taken for a slip. */
const MOST_LINES_IN_CELL = 10;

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

/** A line's cells, and whether one of them opens a quote that the line does not close. */
function splitCells(line: string): { cells: string[]; open: boolean } {
  const cells = [""];
  let open = false;
  for (const [token, quoted, comment, separator] of line.replaceAll("／／", "//").matchAll(TOKEN)) {
    if (comment) break;
    const last = cells.length - 1;
    if (separator) {
      cells.push("");
      continue;
    }
    if (token === '"' && !open) open = cells[last].trim() === "";
    const text = quoted?.replaceAll('""', '"') ?? token;
    const [kept, ...commented] = quoted !== undefined && !HEADING.test(text) ? text.split("//") : [text];
    cells[last] += kept;
    if (commented.length > 0) break;
  }
  return { cells: cells.map((cell) => (cell && tidy(cell) ? collapse(cell) : "")), open };
}

export function* readRows(text: string): Generator<Row> {
  const lines = text.split(LINE_BREAK);
  for (let index = 0; index < lines.length; index++) {
    const number = index + 1;
    const line = collapse(lines[index]);
    // Excel may name its separator in a line of its own.
    if (/^[,; ]*(\/\/|$)|^"?sep=.?"?$/i.test(line)) continue;
    const heading = HEADING.exec(line);
    let { cells, open } = heading ? { cells: [heading[1]], open: false } : splitCells(lines[index]);
    const more = open
      ? lines.slice(number, number + MOST_LINES_IN_CELL).findIndex((next) => next.includes('"')) + 1
      : 0;
    if (more > 0) {
      const joined = splitCells(lines.slice(index, number + more).join(" "));
      // Unless the quote closes at the end of a cell, it is a slip that would swallow other lines.
      if (!joined.open && /^[^"]*[^",;\t]"\s*([,;\t]|$)/.test(lines[index + more]))
        [cells, index] = [joined.cells, index + more];
    }
    const filled = cells.filter(Boolean);
    if (filled.length > 0) yield { number, cells: filled, columns: cells };
  }
}
