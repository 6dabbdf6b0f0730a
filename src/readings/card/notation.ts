// One card line, without its value: patterns joined by `or`, then notes in brackets.

import { quote } from "../../errors/wording.js";

/** Symbols that are printed together, and the suffix that gives their suit, if any. */
export interface Word {
  symbols: string;
  suffix: string;
}

export interface ParsedLine {
  patterns: Word[][];
  /** All numbers slide together. */
  slides: boolean;
  anyWind: boolean;
  /** The numbers that `#` and `%` may be, where a note limits them. */
  picks: Record<string, number[]>;
  /** What is wrong with the line, each with its mend. A line with any is good for nothing else. */
  faults: string[];
}

export const LINE_TILES = 14;
export const SMALLEST_SET = 3;
const LARGEST_SET = 6;
const SUITED_SYMBOL = /[1-9#%D]/;

export function isSet(symbols: string): boolean {
  return symbols.length >= SMALLEST_SET && symbols === symbols[0].repeat(symbols.length);
}

/** Letter case is free where it leaves one meaning. It does not in `11S`, where S could be bamboo or south. */
function readWord(text: string): Word | string {
  const match = /^([\d#%dfnewsgr]+?)([abcmp*]?)$/i.exec(text);
  if (!match) return "has an unknown symbol. Use 0-9, F, N E W S, G, R, D, # and %, then a suffix";
  let symbols = match[1].toUpperCase();
  let suffix = match[2].toLowerCase();
  const suited = SUITED_SYMBOL.test(symbols);
  if (!suffix && (suited ? /s$/ : /^[\dA-Z]+s$/).test(text)) [symbols, suffix] = [symbols.slice(0, -1), "s"];
  if (suited && !suffix) return "needs a suffix for its suit. Add a, b, c, * or, in lower case, m, p or s";
  if (!suited && suffix) return "has no suit. Take off its suffix";
  if (isSet(symbols)) return symbols.length > LARGEST_SET ? "is more than six alike. Split it" : { symbols, suffix };
  return /(.)\1\1/.test(symbols) ? "buries a set in a longer word. Put spaces round the set" : { symbols, suffix };
}

function readPattern(text: string, faults: string[]): Word[] {
  const words: Word[] = [];
  const known = faults.length;
  for (const part of text.split(/[\s+=×-]+/)) {
    if (/^x?$/i.test(part)) continue;
    const word = readWord(part);
    if (typeof word === "string") faults.push(`${quote(part)} ${word}.`);
    else words.push(word);
  }
  if (/\bx\s*$/i.test(text)) faults.push("An X stands after the last group. Keep one X or C, just before the value.");
  const size = words.reduce((sum, { symbols }) => sum + symbols.length, 0);
  if (faults.length === known && size !== LINE_TILES) {
    faults.push(`${quote(text.trim())} has ${size} tiles, not ${LINE_TILES}. Count each group against the card.`);
  }
  return words;
}

function readNote(note: string, line: ParsedLine): void {
  const patterns = line.patterns.map((words) => words.map(({ symbols }) => symbols).join(""));
  const needs = (symbol: RegExp, what: string): void => {
    if (!patterns.some((symbols) => symbol.test(symbols)))
      line.faults.push(`The note ${quote(note)} is unused: the line has no ${what}. Take it out.`);
  };
  const pick = /^([#%]) ?= ?(odd|even|[1-9](?:[ ,]+[1-9])*)$/.exec(note);
  if (pick) {
    const [, symbol, choice] = pick;
    if (symbol in line.picks) line.faults.push(`Two notes limit ${symbol}. Keep one.`);
    line.picks[symbol] = [...choice.replace("odd", "13579").replace("even", "2468").replace(/\D/g, "")].map(Number);
    needs(new RegExp(symbol), symbol);
  } else if (note === "any run" || note === "any like") {
    line.slides = true;
    needs(/[1-9#%]/, "number");
  } else if (note === "any wind") {
    line.anyWind = true;
    needs(/[NEWS]/, "wind");
    if (patterns.some((symbols) => new Set(symbols.match(/[NEWS]/g)).size > 1)) {
      line.faults.push('"any wind" needs a pattern with one wind letter. Join the other choices with "or".');
    }
  } else {
    line.faults.push(
      `The note ${quote(note)} is unknown. Use any run, any like, any wind, or a limit such as # = 3 6 9.`,
    );
  }
}

export function parseLine(text: string): ParsedLine {
  const line: ParsedLine = { patterns: [], slides: false, anyWind: false, picks: {}, faults: [] };
  const notesAt = text.includes("(") ? text.indexOf("(") : text.length;
  const notes = text.slice(notesAt).trim();
  line.patterns = text
    .slice(0, notesAt)
    .split(/\bor\b/i)
    .map((pattern) => readPattern(pattern, line.faults));
  if (line.faults.length > 0) return line;
  if (!/^(\([^()]*\)\s*)*$/.test(notes)) {
    line.faults.push("Notes stand in closed brackets after the last pattern, as in (any run; # = odd).");
    return line;
  }
  for (const note of notes.toLowerCase().replace(/\s+/g, " ").split(/[();]/)) {
    if (note.trim()) readNote(note.trim(), line);
  }
  return line;
}
