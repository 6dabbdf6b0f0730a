// Whether a printed note is true of a pattern. A note that is not is how a wrong colour or number is caught.

import { isSet } from "../../shapes/card/notation.js";
import {
  countSuits,
  groupsOf,
  hasDragon,
  hasNumber,
  hasWind,
  isLettered,
  numbersBeside,
  numbersIn,
  preferLone,
  sharesSuit,
  type Words,
} from "./note-subjects.js";
import type { Note } from "./printed-notes.js";

/** What a note is checked against. */
export interface NoteScope {
  /** One of the patterns that it covers, every suited word with its suffix. */
  words: Words;
  /** All that it covers, and all of the line. */
  patterns: readonly Words[];
  wholeLine: readonly Words[];
  /** All the notes that cover those patterns. */
  notes: readonly Note[];
  slides: boolean;
}

/** What is wrong, with its mend. False where nothing is. */
export type Contradiction = string | false;

export const NO_GROUP =
  "a pattern has no such group. Check its sizes, or write the picked number as #, as in (# = 2 8)";

/** A card counts a pattern's suits with its dragons or without. */
function suitCounts({ subject, distant }: Note, words: Words): number[] {
  const counted = words.filter((word) => hasNumber(word) || (hasDragon(word) && word.suffix !== "*"));
  const named = countSuits(groupsOf(subject, words, subject.includes("dragon") ? hasDragon : hasNumber));
  return subject && !distant ? [named] : [named, countSuits(words.filter(hasNumber)), countSuits(counted)];
}

function checkSuits(note: Note, groups: Words, { words, wholeLine, notes }: NoteScope): Contradiction {
  const counts = note.counts.length > 0 ? note.counts : [1];
  const found = suitCounts(note, words).slice(0, note.phrase.includes("same") && note.subject ? 1 : undefined);
  if (!found.some((count) => counts.includes(count)))
    return `the suffixes of a pattern's numbers give ${found[0]}. Give each colour its own suffix, a, b or c`;
  const isTied = groups.some(isLettered) && numbersBeside(groups, words).some(isLettered);
  if (isTied && note.phrase.startsWith("any suit") && !notes.some(({ kind, subject }) => kind === "suits" && !subject))
    return "a suffix ties that group to the suits of the others. Write * for any suit";
  const missing = counts.find((count) => !wholeLine.some((each) => suitCounts(note, each).includes(count)));
  return missing !== undefined && `no pattern has ${missing}. Check the suffixes, or add that colouring after "or"`;
}

/** "In Opp. Suits" and "in Third Suit" set groups apart from the rest, and "in Different Suits" from each other. */
function checkApart({ subject, phrase }: Note, named: Words, { words }: NoteScope): Contradiction {
  const groups = subject.includes("dragon") ? named : preferLone(subject, named, words);
  const rest = numbersBeside(groups, words);
  const amongThemselves = rest.length === 0 || (phrase.includes("different") && groups.length > 1);
  const isApart = amongThemselves
    ? groups.length > 1 && countSuits(groups) === groups.length
    : !groups.some((word) => sharesSuit(word, rest) || (numbersIn(groups).length === 1 && sharesSuit(word, groups)));
  const isThird = !phrase.includes("third") || (countSuits(groups) === 1 && countSuits(rest) === 2);
  const holds = isApart && isThird && groups.every(({ suffix }) => suffix !== "*");
  return !holds && "the suffixes do not set those groups apart. Give them letters that the others do not have";
}

/** Groups of two sizes match in number, as in "Kongs Match Pair". Anything else matches in suit. */
export function matchesInNumber({ kind, subject, phrase }: Note): boolean {
  const both = subject + phrase;
  return kind === "match" && !/dragon|suit|\d/.test(both) && new Set(both.match(/pair|pung|kong|quint/g)).size > 1;
}

function checkMatch(note: Note, { words }: NoteScope): Contradiction {
  const both = `${note.subject}${note.phrase}`;
  const groups = groupsOf(both, words);
  if (groups.length === 0) return NO_GROUP;
  if (matchesInNumber(note)) {
    const repeated = groups.flatMap(({ symbols }) => symbols.match(/([1-9#%])(?=\1)/g) ?? []);
    return new Set(repeated).size > 1 && "those groups have different numbers. Check them, or write the like ones as #";
  }
  const dragons = words.filter(hasDragon);
  const holds = both.includes("dragon")
    ? dragons.length > 0 && dragons.every((dragon) => hasNumber(dragon) || sharesSuit(dragon, groups))
    : countSuits(groups) === 1;
  return !holds && "those groups are in different suits. Give them one suffix, or write like numbers as #";
}

function checkRun({ counts: [length], subject }: Note, groups: Words, { words }: NoteScope): Contradiction {
  const isRun = (numbers: string[], size?: number): boolean => {
    const digits = numbers.map(Number).filter(Boolean);
    return digits.length === (size ?? digits.length) && digits.every((digit, place) => digit === digits[0] + place);
  };
  if ((length !== undefined || subject) && !isRun(numbersIn(groups), length))
    return `a pattern does not have just ${length ?? "its"} numbers in a row. Check its numbers against the card`;
  const restFollows = isRun(numbersIn(words)) && numbersBeside(groups, words).every(({ symbols }) => isSet(symbols));
  return subject !== "" && !restFollows && 'its other numbers may or may not slide too. Write (any run), or use "or"';
}

function checkFixed({ counts, subject }: Note, groups: Words, { words, notes, slides }: NoteScope): Contradiction {
  // A pick from a list keeps to "These Nos.", but not to the one number that is named for the same groups.
  const opens = (other: Note): boolean =>
    other.kind.includes("pick") &&
    (!/\d .*\d/.test(other.phrase) || (counts.length === 1 && other.subject !== "")) &&
    groups.every((word) => groupsOf(other.subject, words).includes(word));
  if (slides || notes.some(opens))
    return "another note, or a section of Like Numbers, lets its numbers change. Keep one of the two";
  const holds = [groups, subject ? preferLone(subject, groups, words) : groups].some(
    (each) => `${numbersIn(each)}` === `${[...counts].sort()}`,
  );
  return counts.length > 0 && !holds && `the numbers there are ${numbersIn(groups).join(", ")}. Check them`;
}

/** "Like Kongs" alone names no numbers, so it is read only where the line leaves the kongs no choice of their own. */
function checkAlike(groups: Words, { words, notes, slides }: NoteScope): Contradiction {
  if (numbersIn(words).length === 1 && (slides || notes.some(({ kind }) => kind === "pick"))) return false;
  const [number, another] = numbersIn(groups);
  const isSettled = !numbersIn(numbersBeside(groups, words)).includes(number);
  const holds = another === undefined && (/[#%]/.test(number) || (slides && isSettled));
  return !holds && "it does not say which numbers they may share. Add them, or write them as #, as in (# = 3 6 9)";
}

function checkWinds({ kind, phrase, subject }: Note, { words, patterns, notes }: NoteScope): Contradiction {
  if (kind === "any-wind")
    return (
      subject !== "" &&
      groupsOf(subject, words, hasWind).length < Math.max(1, words.filter(hasWind).length) &&
      'those are not just its winds. Write (any wind), or join the choices with "or"'
    );
  const lettersOf = (text: string): string => [..."NEWS"].filter((wind) => text.includes(wind)).join("");
  const named = phrase.replace(/wind |and |or |only /g, "").replace(/(\w)\w* /g, (_, first) => first.toUpperCase());
  const printed = (phrase.includes("or ") ? patterns.flat() : words).map(({ symbols }) => symbols).join("");
  const holds = lettersOf(named) === lettersOf(printed) && !notes.some((other) => other.kind === "any-wind");
  return !holds && 'those are not its winds. Check them, and join any choices with "or"';
}

/** For any note but one on dragons or one that picks a number. */
export function checkNote(note: Note, scope: NoteScope): Contradiction {
  const { kind, subject } = note;
  if (kind.includes("wind")) return checkWinds(note, scope);
  if (kind === "match") return checkMatch(note, scope);
  const groups = groupsOf(subject, scope.words, subject.includes("dragon") ? hasDragon : hasNumber);
  if (subject && groups.length === 0) return NO_GROUP;
  if (kind === "suits") return checkSuits(note, groups, scope);
  if (kind === "apart") return checkApart(note, groups, scope);
  if (kind === "run") return checkRun(note, groups, scope);
  if (kind === "fixed") return checkFixed(note, groups, scope);
  return kind === "alike" && checkAlike(groups, scope);
}
