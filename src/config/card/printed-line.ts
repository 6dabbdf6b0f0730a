// From a line as a card prints it to the plain notation, so that scoring need not know a card's wording.

import {
  BETWEEN_PATTERNS,
  clausesIn,
  isSuited,
  parseLine,
  splitWord,
  type Word,
  wordsIn,
} from "../../shapes/card/notation.js";
import { hasDragon, hasNumber, noteFault, numbersIn } from "./note-checks.js";
import { type Note, type NoteKind, readNotes, unknownNoteFault } from "./printed-notes.js";

export interface PlainLine {
  line: string;
  /** Those of its printed notes. The faults of the line that results are for `parseLine` to find. */
  faults: string[];
}

interface PrintedClause {
  /** The patterns, with the suffixes that the notes imply. */
  text: string;
  patterns: Word[][];
  notes: Note[];
  /** The notes as they were typed, in their brackets. */
  typed: string;
}

const UNREAD: Word = { symbols: "?", suffix: "" };

function readWords(pattern: string): Word[] {
  return wordsIn(pattern).map((word) => splitWord(word) ?? UNREAD);
}

function lacksSuffix({ symbols, suffix }: Word): boolean {
  return suffix === "" && isSuited(symbols);
}

function has(notes: readonly Note[], kind: NoteKind): boolean {
  return notes.some((note) => note.kind === kind);
}

/** Adds the suffixes that Any 1 Suit and Any Dragon let a player leave out. */
function addSuffixes(pattern: string, notes: readonly Note[]): string {
  const words = readWords(pattern);
  const suits = new Set(
    words
      .filter(hasNumber)
      .map(({ suffix }) => suffix)
      .filter(Boolean),
  );
  const [suit = "a"] = suits;
  const oneSuit = notes.some(
    ({ kind, counts }) => kind === "suits" && (counts[0] ?? 1) === 1 && suits.size <= (counts.length > 1 ? 0 : 1),
  );
  const suffixFor = (word: Word): string => {
    if (hasNumber(word)) return oneSuit ? suit : "";
    if (notes.some(({ kind, counts }) => kind === "any-dragon" && !(counts[0] > 1))) return "*";
    if (!oneSuit || has(notes, "any-dragon")) return "";
    if (!has(notes, "opposite-dragon")) return suit;
    // Nothing says whether two opposite dragons are the same one.
    return words.filter(hasDragon).length > 1 || !"abc".includes(suit) ? "" : suit === "a" ? "b" : "a";
  };
  return pattern.replace(/[\w#%*]+/g, (text) => {
    const word = splitWord(text);
    // In `11S` the S may have been meant as the suffix.
    return word && lacksSuffix(word) && !text.endsWith("S") ? text + suffixFor(word) : text;
  });
}

function readClause(clause: string): PrintedClause {
  const notesAt = clause.includes("(") ? clause.indexOf("(") : clause.length;
  const typed = clause.slice(notesAt).trim();
  // Brackets that are out of place are left as they are, for `parseLine` to refuse.
  const notes = /^(\([^()]*\) ?)*$/.test(typed) ? readNotes(typed) : [];
  const texts = clause
    .slice(0, notesAt)
    .split(BETWEEN_PATTERNS)
    .map((pattern) => addSuffixes(pattern, notes));
  return {
    text: texts
      .join("or")
      .replace(/^[- ]+/, "")
      .trim(),
    patterns: texts.map(readWords),
    notes,
    typed,
  };
}

function plainNote({ kind, text }: Note): string[] {
  if (kind === "plain") return [text.toLowerCase()];
  if (kind === "odd" || kind === "even") return [`# = ${kind}`];
  return kind === "run" || kind === "like" ? [`any ${kind}`] : [];
}

/** `inLikeNumbers` is for a section of that name, where a card prints 1 for any number and no note says so. */
export function toPlainLine(printed: string, inLikeNumbers: boolean): PlainLine {
  const clauses = clausesIn(printed).map(readClause);
  const wholeLine = clauses.flatMap(({ patterns }) => patterns);
  // Notes are checked only against words that are sound, or one slip would be reported twice.
  const isSound = wholeLine.flat().every((word) => word !== UNREAD && !lacksSuffix(word));
  const oneIsAny = inLikeNumbers && numbersIn(wholeLine.flat()).join() === "1";
  if (!oneIsAny && parseLine(printed).faults.length === 0) return { line: printed, faults: [] };
  const faults: string[] = [];
  const plainClauses = clauses.map(({ text, patterns, notes, typed }) => {
    const plain = [...new Set(notes.flatMap(plainNote))];
    const limited = has(notes, "odd") || has(notes, "even");
    const noteSlides = plain.includes("any run") || plain.includes("any like");
    const sectionSlides = oneIsAny && !noteSlides && !limited && patterns.flat().some(hasNumber);
    const scope = { patterns, wholeLine, notes, slides: noteSlides || sectionSlides };
    for (const note of notes) {
      const fault = note.kind === "unknown" ? unknownNoteFault(note) : isSound && noteFault(note, scope);
      if (fault) faults.push(fault);
    }
    if (sectionSlides) plain.push("any like");
    if (notes.length === 0 && typed !== "" && !sectionSlides) return `${text} ${typed}`;
    return (limited ? text.replace(/[1-9%]/g, "#") : text) + (plain.length > 0 ? ` (${plain.join("; ")})` : "");
  });
  // A clause that is left with no note goes last, where no other's notes cover it.
  const hasNotes = (clause: string): number => Number(clause.endsWith(")"));
  return { line: plainClauses.sort((a, b) => hasNotes(b) - hasNotes(a)).join(" or "), faults };
}
