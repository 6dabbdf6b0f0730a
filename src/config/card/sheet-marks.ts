// Columns named Concealed or Exposed, whose cells say yes or no. There an x is a tick, and not the card's X.

import { quote } from "../../input/wording.js";
import { tidy } from "./rows.js";

export interface MarkColumn {
  at: number;
  name: "concealed" | "exposed";
  /** Whether it holds the card's own X and C, on every line. */
  hasLetters: boolean;
  /** Whether it has C and X beside empty cells, so that the X could be either a tick or the card's letter. */
  isMixed: boolean;
}

export interface Marks {
  concealed?: boolean;
  /** Only an empty cell says so, which an X or C elsewhere in the row overrules. */
  implied?: boolean;
  /** A value that was written under the name in place of a tick. */
  value?: string;
  fault?: string;
}

const YES = /^(?:[x×*•●✓✔☑☒✅√]\ufe0f?|y|yes|t|true|1(?:[.,]0)?)$/i;
const NO = /^(?:[-☐]|n|no|f|false|0(?:[.,]0)?)$/i;
export const DISAGREEMENT = "The row says both that the line is concealed and that it may be exposed. Keep one.";

/** `cells` are the column's cells on the rows that are lines. */
export function describeMarkColumn(at: number, name: MarkColumn["name"], cells: readonly string[]): MarkColumn {
  const hasC = cells.some((cell) => /^c(?: ?\d.*)?$/i.test(tidy(cell)));
  const hasX = cells.some((cell) => /^[x×](?: ?\d.*)?$/i.test(tidy(cell)));
  const hasEmpty = cells.includes("");
  return { at, name, hasLetters: hasC && !hasEmpty, isMixed: hasC && hasEmpty && (hasX || name === "exposed") };
}

function readMark(cell: string, { name, hasLetters, isMixed }: MarkColumn, isAlone: boolean): Marks {
  const ticked = name === "concealed";
  const [, letter = "", value] = /^([xc×]?) ?(\d.*)?$/i.exec(cell) ?? [];
  if (cell === "") return isAlone && !isMixed ? { concealed: !ticked, implied: true } : {};
  if (/^(?:concealed|closed)$/i.test(cell) || /c/i.test(letter)) return { concealed: true, value };
  if (/^(?:exposed|open)$/i.test(cell) || (letter && (hasLetters || !ticked))) return { concealed: false, value };
  const isUnclear = letter !== "" && (value !== undefined || (isMixed && isAlone));
  if (!isUnclear && (YES.test(cell) || NO.test(cell))) return { concealed: YES.test(cell) === ticked };
  if (!isUnclear && value) return { concealed: ticked, value };
  return { fault: `${quote(cell)} does not say clearly whether the line is ${name}. Write yes or no in that column.` };
}

export function readMarks(cells: readonly string[], columns: readonly MarkColumn[]): Marks {
  const all = columns.map((column) => readMark(tidy(cells[column.at] ?? ""), column, columns.length === 1));
  const said = all.filter(({ concealed }) => concealed !== undefined);
  if (said.some(({ concealed }) => concealed !== said[0].concealed)) return { fault: DISAGREEMENT };
  return all.find(({ fault }) => fault) ?? said.find(({ value }) => value) ?? said[0] ?? {};
}
