// One card line, without its value: patterns joined by `or`, and notes in brackets after any of them.

import { quote } from "../../input/wording.js";

/** Symbols that are printed together, and the suffix that gives their suit, if any. */
export interface Word {
  symbols: string;
  suffix: string;
}

/** Patterns joined by `or`, with the notes that follow the last of them. */
export interface Clause {
  patterns: Word[][];
  /** All numbers slide together. */
  slides: boolean;
  anyWind: boolean;
  /** The numbers that `#` and `%` may be, where a note limits them. */
  picks: Record<string, number[]>;
}

export interface ParsedLine {
  clauses: Clause[];
  /** What is wrong with the line, each with its mend. A line with any is good for nothing else. */
  faults: string[];
}

export const LINE_TILES = 14;
export const SMALLEST_SET = 3;
export const LARGEST_SET = 6;

export function isSet(symbols: string): boolean {
  return symbols.length >= SMALLEST_SET && symbols === symbols[0].repeat(symbols.length);
}

/** Splits a line at each `or` that follows a clause's notes. */
export function clausesIn(line: string): string[] {
  return line.split(/\)[\s-]*or\b/i).map((clause, place, { length }) => (place < length - 1 ? `${clause})` : clause));
}

export const BETWEEN_PATTERNS: RegExp = /\bor\b/i;

/** A pattern's words, without the signs that decorate them. */
export function wordsIn(pattern: string): string[] {
  return pattern.split(/[\s+=×÷-]+/).filter((word) => !/^x?$/i.test(word));
}

export function isSuited(symbols: string): boolean {
  return /[1-9#%D]/.test(symbols);
}

/** Letter case is free where it leaves one meaning. It does not in `11S`, where S could be bamboo or south. */
export function splitWord(text: string): Word | undefined {
  const match = /^([\d#%dfnewsgr]+?)([abcmp*]?)$/i.exec(text);
  if (!match) return undefined;
  const symbols = match[1].toUpperCase();
  const suffix = match[2].toLowerCase();
  const isBamboo = !suffix && (isSuited(symbols) ? /s$/ : /^[\dA-Z]+s$/).test(text);
  return isBamboo ? { symbols: symbols.slice(0, -1), suffix: "s" } : { symbols, suffix };
}

function readWord(text: string): Word | string {
  const word = splitWord(text);
  if (!word) return "has an unknown symbol. Use 0-9, F, N E W S, G, R, D, # and %, then a suffix";
  const { symbols, suffix } = word;
  const suited = isSuited(symbols);
  if (suited && !suffix) return "needs a suffix for its suit. Add a, b, c, * or, in lower case, m, p or s";
  if (!suited && suffix) return "has no suit. Take off its suffix";
  if (isSet(symbols)) return symbols.length > LARGEST_SET ? "is more than six alike. Split it" : word;
  return /(.)\1\1/.test(symbols) ? "buries a set in a longer word. Put spaces round the set" : word;
}

function readPattern(text: string, faults: string[]): Word[] {
  const words: Word[] = [];
  const known = faults.length;
  for (const part of wordsIn(text)) {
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

function readNote(note: string, clause: Clause, faults: string[]): void {
  const patterns = clause.patterns.map((words) => words.map(({ symbols }) => symbols).join(""));
  const needs = (symbol: RegExp, what: string): void => {
    if (!patterns.some((symbols) => symbol.test(symbols)))
      faults.push(`The note ${quote(note)} is unused: the line has no ${what}. Take it out.`);
  };
  const pick = /^([#%]) ?= ?(odd|even|[1-9](?:[ ,]+[1-9])*)$/.exec(note);
  if (pick) {
    const [, symbol, choice] = pick;
    if (symbol in clause.picks) faults.push(`Two notes limit ${symbol}. Keep one.`);
    clause.picks[symbol] = [...choice.replace("odd", "13579").replace("even", "2468").replace(/\D/g, "")].map(Number);
    needs(new RegExp(symbol), symbol);
  } else if (note === "any run" || note === "any like") {
    clause.slides = true;
    needs(/[1-9#%]/, "number");
  } else if (note === "any wind") {
    clause.anyWind = true;
    needs(/[NEWS]/, "wind");
    if (patterns.some((symbols) => new Set(symbols.match(/[NEWS]/g)).size > 1)) {
      faults.push('"any wind" needs a pattern with one wind letter. Join the other choices with "or".');
    }
  } else {
    faults.push(`The note ${quote(note)} is unknown. Use any run, any like, any wind, or a limit such as # = 3 6 9.`);
  }
}

function readClause(text: string, faults: string[]): Clause {
  const notesAt = text.includes("(") ? text.indexOf("(") : text.length;
  const notes = text.slice(notesAt).trim();
  const texts = text.slice(0, notesAt).split(BETWEEN_PATTERNS);
  const patterns = texts.map((pattern) => readPattern(pattern, faults));
  const clause: Clause = { patterns, slides: false, anyWind: false, picks: {} };
  if (!/^(\([^()]*\)\s*)*$/.test(notes)) {
    faults.push("Notes stand in closed brackets after a pattern, as in (any run; # = odd).");
  } else if (patterns.every((words, place) => words.length === wordsIn(texts[place]).length)) {
    // With a word unread, a note that is about it would seem unused.
    for (const note of notes.toLowerCase().replace(/\s+/g, " ").split(/[();]/)) {
      if (note.trim()) readNote(note.trim(), clause, faults);
    }
  }
  return clause;
}

export function parseLine(text: string): ParsedLine {
  const faults: string[] = [];
  return { clauses: clausesIn(text).map((clause) => readClause(clause, faults)), faults };
}
