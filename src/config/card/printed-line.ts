// From a line as a card prints it to the plain notation, so that scoring need not know a card's wording.

import { quote } from "../../input/wording.js";
import {
  BETWEEN_PATTERNS,
  clausesIn,
  isSuited,
  parseLine,
  splitWord,
  type Word,
  wordsIn,
} from "../../shapes/card/notation.js";
import { type Contradiction, checkNote, type NoteScope } from "./note-checks.js";
import { checkDragons, freeDragons } from "./note-dragons.js";
import { applyPick, type Picked } from "./note-picks.js";
import { groupsOf, hasDragon, hasNumber, numbersBeside, numbersIn, type Words } from "./note-subjects.js";
import { unknownNoteFault } from "./note-words.js";
import { type Note, readNotes } from "./printed-notes.js";

interface PlainLine {
  line: string;
  /** Those of its printed notes. The faults of the line that results are for `parseLine` to find. */
  faults: string[];
}

interface PrintedClause {
  /** The patterns as they were typed. */
  texts: string[];
  /** Their words, with the suffixes that the notes imply. */
  patterns: Words[];
  notes: Note[];
  /** The notes as they were typed, in their brackets. */
  typed: string;
}

const UNREAD: Word = { symbols: "?", suffix: "" };

function lacksSuffix({ symbols, suffix }: Word): boolean {
  return suffix === "" && isSuited(symbols);
}

function readWord(text: string): Word {
  const word = splitWord(text);
  // In `11S` the S may have been meant as the suffix.
  return !word || (lacksSuffix(word) && text.endsWith("S")) ? UNREAD : word;
}

/** Puts words in the place of those that were typed, and keeps the signs between them. */
function writeWords(typed: string, words: Words): string {
  let place = 0;
  return typed.replace(/[^\s+=×÷-]+/g, (text) => {
    if (wordsIn(text).length === 0) return text;
    const [was, { symbols, suffix }] = [readWord(text), words[place++]];
    if (symbols !== was.symbols) return symbols + suffix;
    return suffix === was.suffix ? text : text.slice(0, symbols.length) + suffix;
  });
}

/** Adds the suffixes that Any 1 Suit and Any Dragon let a player leave out. */
function addSuffixes(words: Words, notes: readonly Note[]): Words {
  const suits = new Set(words.flatMap((word) => (hasNumber(word) && word.suffix ? [word.suffix] : [])));
  const [suit = "a"] = suits;
  const dragons = words.filter(hasDragon);
  const oneSuit = notes.filter(
    ({ kind, counts, subject }) =>
      kind === "suits" &&
      (counts[0] ?? 1) === 1 &&
      suits.size <= (counts.length > 1 ? 0 : 1) &&
      numbersBeside(groupsOf(subject, words), words).length === 0,
  );
  const suffixFor = (word: Word): string => {
    if (hasNumber(word)) return oneSuit.length > 0 ? suit : "";
    const about = notes.filter(({ subject }) => groupsOf(subject, words, hasDragon).includes(word));
    const counts = about.filter(({ kind }) => kind === "any-dragon").map(({ counts }) => counts[0] ?? 1);
    if (counts.some((count) => count <= 1)) return "*";
    if (counts.length > 0)
      return counts[0] === dragons.length && dragons.every(lacksSuffix) ? "abc".charAt(dragons.indexOf(word)) : "";
    if (oneSuit.length === 0) return "";
    // "2468 Any 1 Suit" says nothing of the dragons.
    const isTied = oneSuit.some(({ subject }) => !subject) || about.some(({ kind }) => kind.includes("match"));
    if (!about.some(({ kind }) => kind === "opposite-dragon")) return isTied ? suit : "";
    // Nothing says whether two opposite dragons are the same one.
    return dragons.length > 1 || !"abc".includes(suit) ? "" : suit === "a" ? "b" : "a";
  };
  return words.map((word) => (lacksSuffix(word) ? { ...word, suffix: suffixFor(word) } : word));
}

function readClause(clause: string): PrintedClause {
  const notesAt = clause.includes("(") ? clause.indexOf("(") : clause.length;
  const typed = clause.slice(notesAt).trim();
  // Brackets that are out of place are left as they are, for `parseLine` to refuse.
  const notes = /^(\([^()]*\) ?)*$/.test(typed) ? readNotes(typed) : [];
  const texts = clause.slice(0, notesAt).split(BETWEEN_PATTERNS);
  return { texts, patterns: texts.map((text) => addSuffixes(wordsIn(text).map(readWord), notes)), notes, typed };
}

function plainNote({ kind, phrase }: Note): string | undefined {
  if (kind === "plain") return phrase.trim().replaceAll(" ,", ",");
  return kind === "run" ? "any run" : kind === "any-wind" ? "any wind" : undefined;
}

/** Checks each note against one pattern, and gives the patterns and plain notes that say the same. */
function applyNotes(scope: NoteScope, faults: Set<string>): { patterns: Words[]; plain: (string | undefined)[] } {
  let picked: Picked | undefined;
  const plain = scope.notes.map((note) => {
    let fault: Contradiction;
    if (note.kind.includes("pick")) {
      const pick = applyPick(note, scope);
      const isSecond = picked && JSON.stringify(picked) !== JSON.stringify(pick);
      if (typeof pick === "string") fault = pick;
      else if (isSecond) fault = "Two notes limit its numbers. Keep one, or write the picks as # and %, which differ";
      else {
        picked = pick;
        return pick.plain;
      }
    } else {
      fault = (note.kind.endsWith("dragon") ? checkDragons : checkNote)(note, scope);
    }
    if (fault) faults.add(`The note ${quote(note.text)} contradicts the line: ${fault}.`);
    return plainNote(note);
  });
  return { patterns: freeDragons(picked?.words ?? scope.words, scope), plain };
}

/** `inLikeNumbers` is for a section of that name, where a card prints 1 for any number and no note says so. */
export function toPlainLine(printed: string, inLikeNumbers: boolean): PlainLine {
  const clauses = clausesIn(printed.replace(/([a-z])\(s\)/gi, "$1s")).map(readClause);
  const wholeLine = clauses.flatMap(({ patterns }) => patterns);
  // Notes are checked only against words that are sound, or one slip would be reported twice.
  const isSound = wholeLine.flat().every((word) => word !== UNREAD && !lacksSuffix(word));
  const oneIsAny = inLikeNumbers && numbersIn(wholeLine.flat()).join() === "1";
  if (!oneIsAny && parseLine(printed).faults.length === 0) return { line: printed, faults: [] };
  const faults = new Set<string>();
  const plainClauses = clauses.flatMap(({ texts, patterns, notes, typed }) => {
    const noteSlides = notes.some((note) => /any (?:run|like)/.test(plainNote(note) ?? ""));
    const picks = notes.some(({ kind }) => kind.includes("pick"));
    const sectionSlides = oneIsAny && !noteSlides && !picks && patterns.flat().some(hasNumber);
    // A pick may have other limits in each pattern, so the patterns are gathered by their notes.
    const byNotes = new Map<string, Set<string>>();
    patterns.forEach((words, place) => {
      const scope = { words, patterns, wholeLine, notes, slides: noteSlides || sectionSlides };
      const read = isSound ? applyNotes(scope, faults) : { patterns: [words], plain: notes.map(plainNote) };
      const plain = [...new Set([...read.plain, sectionSlides && "any like"])].filter(Boolean).join("; ");
      const ending = plain ? ` (${plain})` : notes.length === 0 && typed ? ` ${typed}` : "";
      const written = read.patterns.map((each) => writeWords(texts[place], each).replace(/^[- ]+|[- ]+$/g, ""));
      byNotes.set(ending, new Set([...(byNotes.get(ending) ?? []), ...written]));
    });
    for (const { kind, text } of notes) if (kind === "unknown") faults.add(unknownNoteFault(text));
    return [...byNotes].map(([ending, written]) => [...written].join(" or ") + ending);
  });
  // A clause that is left with no note goes last, where no other's notes cover it.
  const hasNotes = (clause: string): number => Number(clause.endsWith(")"));
  return { line: plainClauses.sort((a, b) => hasNotes(b) - hasNotes(a)).join(" or "), faults: [...faults] };
}
