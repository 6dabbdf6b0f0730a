// Whether a printed note is true of its patterns. A note that is not is how a wrong colour or number is caught.

import { quote } from "../../input/wording.js";
import type { Word } from "../../shapes/card/notation.js";
import type { Note } from "./printed-notes.js";

type Words = readonly Word[];

export const hasNumber = ({ symbols }: Word): boolean => /[1-9#%]/.test(symbols);
export const hasDragon = ({ symbols }: Word): boolean => symbols.includes("D");

/** The different numbers, `#` and `%` among them, in order. */
export function numbersIn(words: Words): string[] {
  return [...new Set(words.flatMap(({ symbols }) => symbols.match(/[1-9#%]/g) ?? []))].sort();
}

/** Each `*` is a suit of its own. */
function countSuits(words: Words): number {
  return new Set(words.map((word) => (word.suffix === "*" ? word : word.suffix))).size;
}

/** A card counts a pattern's suits with its dragons or without. */
function suitCounts(words: Words): number[] {
  const counted = words.filter((word) => hasNumber(word) || (hasDragon(word) && word.suffix !== "*"));
  return [countSuits(words.filter(hasNumber)), countSuits(counted)];
}

function checkSuits(counts: number[], patterns: readonly Words[], wholeLine: readonly Words[]): string | undefined {
  const wrong = patterns.find((words) => !suitCounts(words).some((count) => counts.includes(count)));
  if (wrong)
    return `the suffixes of a pattern's numbers give ${suitCounts(wrong)[0]}. Give each colour its own suffix, a, b or c`;
  const missing = counts.find((count) => !wholeLine.some((words) => suitCounts(words).includes(count)));
  return missing === undefined
    ? undefined
    : `no pattern has ${missing}. Check the suffixes, or add that colouring after "or"`;
}

function checkRun(length: number | undefined, patterns: readonly Words[]): string | undefined {
  const isRun = (words: Words): boolean => {
    const digits = numbersIn(words).map(Number).filter(Boolean);
    return digits.length === length && digits.every((digit, place) => digit === digits[0] + place);
  };
  if (length === undefined || patterns.every(isRun)) return undefined;
  return `a pattern does not have just ${length} numbers in a row. Check its numbers against the card`;
}

function checkDragons({ kind, counts }: Note, patterns: readonly Words[], notes: readonly Note[]): string | undefined {
  const withDragons = patterns.filter((words) => words.some(hasDragon));
  if (withDragons.length === 0) return "it has no D. Write the dragons as D, or take the note out";
  // Where several notes speak of dragons, each speaks of some of them.
  const quantifier =
    new Set(notes.map((note) => note.kind).filter((each) => each.endsWith("dragon"))).size > 1 ? "some" : "every";
  const holds = (test: (dragon: Word, suits: string[]) => boolean): boolean =>
    withDragons.every((words) => {
      const suits = words.filter(hasNumber).map(({ suffix }) => suffix);
      return words.filter(hasDragon)[quantifier]((dragon) => test(dragon, suits));
    });
  if (kind === "matching-dragon") {
    const matches = holds(
      (dragon, suits) => hasNumber(dragon) || (dragon.suffix !== "*" && suits.includes(dragon.suffix)),
    );
    return matches ? undefined : "a dragon's suffix is that of no group of numbers. Give it theirs";
  }
  if (kind === "opposite-dragon") {
    const opposes = holds(({ suffix }, suits) => suffix !== "*" && !suits.includes(suffix));
    return opposes
      ? undefined
      : "a dragon can be in the suit of a group of numbers. Give it a letter that they do not have";
  }
  if (counts[0] > 1) {
    const differ = withDragons.every((words) => countSuits(words.filter(hasDragon)) === counts[0]);
    return differ ? undefined : `it does not have ${counts[0]} different dragons. Give each its own suffix`;
  }
  const isFree = holds(({ suffix }, suits) => suffix === "*" || (/[abc]/.test(suffix) && !/[abc]/.test(suits.join())));
  return isFree ? undefined : "a dragon's suffix ties it to a suit. Take the suffix off, or write D*";
}

/** What a note is checked against. */
export interface NoteScope {
  /** The patterns that it covers, every suited word with its suffix. */
  patterns: readonly Words[];
  wholeLine: readonly Words[];
  /** All the notes that cover those patterns. */
  notes: readonly Note[];
  slides: boolean;
}

function findContradiction(note: Note, { patterns, wholeLine, notes, slides }: NoteScope): string | undefined {
  const { kind, counts } = note;
  const limited = notes.some((other) => other.kind === "odd" || other.kind === "even");
  if (kind === "suits") return checkSuits(counts.length > 0 ? counts : [1], patterns, wholeLine);
  if (kind === "run") return checkRun(counts[0], patterns);
  if (kind.endsWith("dragon")) return checkDragons(note, patterns, notes);
  if (kind === "fixed")
    return slides || limited
      ? "another note, or a section of Like Numbers, lets its numbers change. Keep one of the two"
      : undefined;
  if (kind === "plain" || kind === "unknown") return undefined;
  if (patterns.some((words) => numbersIn(words).length > 1))
    return "a pattern has different numbers. Check them, or write the like ones as #, as in ###a ###b 123c (# = odd)";
  if (kind !== "like" && slides) return "another note lets its numbers slide to any others. Keep one of the two";
  return patterns.some((words) => words.some(hasNumber)) ? undefined : "it has no number. Take the note out";
}

export function noteFault(note: Note, scope: NoteScope): string | undefined {
  const contradiction = findContradiction(note, scope);
  return contradiction && `The note ${quote(note.text)} contradicts the line: ${contradiction}.`;
}
