// A note that lets the player pick a number, such as "Like Kongs 1, 4 or 7", as `#` and its limit.

import { isSet, type Word } from "../../shapes/card/notation.js";
import { matchesInNumber, NO_GROUP, type NoteScope } from "./note-checks.js";
import { groupsOf, hasNumber, numbersBeside, numbersIn, preferLone, runsOf, type Words } from "./note-subjects.js";
import type { Note } from "./printed-notes.js";

export interface Picked {
  words: Words;
  /** The note of the plain notation that goes with them, if one is needed. */
  plain?: string;
}

const AS_NOTATION = "write the picked number as #, as in ###a ###b 123c (# = odd)";
const TWO_MEANINGS = `it could mean two things. Check the numbers, or ${AS_NOTATION}`;
const SLIDES = "another note lets its numbers slide to any others. Keep one of the two";
const KINDS: Readonly<Record<string, string>> = { odd: "13579", even: "2468" };

const listIn = ({ counts }: Note): string[] => (counts.length > 1 ? counts.map(String) : []);
const parityIn = ({ subject, phrase }: Note): string | undefined => /odd|even/.exec(phrase + subject)?.[0];
const isLimited = (note: Note): boolean => listIn(note).length > 0 || parityIn(note) !== undefined;
const hasSingle = (word: Word): boolean => runsOf(word).some((run) => /^[1-9]$/.test(run));

function respell(words: Words, groups: Words, spell: (word: Word) => string): Words {
  return words.map((word) => (groups.includes(word) ? { ...word, symbols: spell(word) } : word));
}

function pickTwo({ subject }: Note, { words, slides }: NoteScope): Picked | string {
  const groups = groupsOf(subject, words);
  const numbers = numbersIn(groups);
  if (slides) return SLIDES;
  if (numbers.length !== 2 || numbersBeside(groups, words).some(({ symbols }) => /[#%]/.test(symbols)))
    return "those groups do not have just two numbers. Check them, or write the two as # and %";
  const spell = ({ symbols }: Word): string => symbols.replace(/[1-9#%]/g, (each) => "#%"[numbers.indexOf(each)]);
  return { words: respell(words, groups, spell) };
}

/** All the pattern's numbers are one, so there is nothing to tell apart. */
function pickAll(note: Note, { words, patterns, slides }: NoteScope): Picked | string {
  const [list, parity, [printed]] = [listIn(note), parityIn(note), numbersIn(words)];
  if (!patterns.flat().some(hasNumber)) return "it has no number. Take the note out";
  if (!isLimited(note)) return { words, plain: "any like" };
  if (slides) return SLIDES;
  if (list.length > 0 && /\d/.test(printed) && !list.includes(printed))
    return `it prints ${printed}. Check the numbers`;
  const picked = respell(words, words, ({ symbols }) => symbols.replace(/[1-9%]/g, "#"));
  return { words: picked, plain: `# = ${list.join(" ") || parity}` };
}

/** The groups whose number is picked, with any that are said to match them. */
function pickedGroups(note: Note, { words, notes }: NoteScope): Word[] | string {
  const { subject } = note;
  if (!subject) {
    if (numbersIn(words).length <= 1) return words.filter(hasNumber);
    // With no subject, only sets beside a row of singles leave no doubt.
    const sets = words.filter((word) => hasNumber(word) && isSet(word.symbols));
    const row = numbersBeside(sets, words);
    const isRow = row.every(hasSingle) && numbersIn(row).length > (listIn(note).length > 0 ? 1 : 2);
    if (isLimited(note) && isRow && numbersIn(sets).length === 1) return sets;
    return `a pattern has different numbers. Check them, or ${AS_NOTATION}`;
  }
  // A word of several pairs, such as `113355`, is not "the pair".
  const named = (nouns: string): Word[] =>
    groupsOf(nouns, words).filter((word) => runsOf(word).filter(({ length }) => length > 1).length === 1);
  const isApart = notes.some((other) => other.kind === "apart" && other.subject === subject);
  const all = named(subject);
  const isSome = isApart || (subject.includes("like") && numbersIn(all).length > 1);
  const groups = isSome ? preferLone(subject, all, words) : all;
  if (groups.length === 0 || /dragon|\d/.test(subject)) return NO_GROUP;
  if (groups.length > 1 && !/like|s /.test(subject + note.phrase.replace("nos", ""))) return TWO_MEANINGS;
  const links = notes.filter(matchesInNumber).map((link) => named(link.subject + link.phrase));
  return [...new Set([...groups, ...links.filter((link) => link.some((word) => groups.includes(word))).flat()])];
}

/** The words that a pair moves along, whether it is typed `1147a` or `11a 47a`. None if it stands by itself. */
function rowOf(pair: Word, rest: Words, allowed: readonly string[]): Words {
  if (isSet(pair.symbols)) return [];
  const singles = rest.filter((word) => word.suffix === pair.suffix && hasSingle(word));
  const others = numbersIn(singles);
  const isAmongThem = others.some((digit) => allowed.includes(digit)) && !others.includes(pair.symbols[0]);
  return hasSingle(pair) || isAmongThem ? [pair, ...singles] : [];
}

/** Some groups take the picked number, and the rest keep theirs. */
function pickSome(note: Note, groups: Words, { words, slides }: NoteScope): Picked | string {
  const printed = [...new Set(groups.flatMap(({ symbols }) => symbols.match(/([1-9#])(?=\1)/g) ?? []))];
  const [number] = printed;
  const rest = numbersBeside(groups, words);
  if (printed.length !== 1 || numbersIn(words).length === 1 || /[#%]/.test(`${numbersIn(rest)}`)) return TWO_MEANINGS;
  const [list, parity, inRun] = [listIn(note), parityIn(note), note.phrase.includes("run")];
  const allowed = list.length > 0 ? list : [...(KINDS[parity ?? ""] ?? "123456789")];
  const among = (each: Words): string[] => numbersIn(each).filter((digit) => allowed.includes(digit));

  const moving = groups.filter((word) => rowOf(word, rest, allowed).length > 0);
  const rows = moving.map((pair) => rowOf(pair, rest, allowed));
  const moves = rows.length > 0;
  const isSure = (row: Words): boolean =>
    (hasSingle(row[0]) || isLimited(note) || slides || note.subject.includes("any")) &&
    row.reduce((size, { symbols }) => size + symbols.length, 0) === numbersIn(row).length + 1 &&
    among(row).length >= list.length &&
    `${among(row)}` === `${among(rows[0])}`;
  if (!rows.every(isSure)) return TWO_MEANINGS;

  const loose = rest.filter(({ symbols }) => !isSet(symbols));
  const isBesideSingles = parity && list.length === 0 && loose.some(hasSingle) && among(loose).length > 1;
  const limit = moves ? among(rows[0]) : inRun || isBesideSingles ? among(rest) : allowed;
  if (slides && (isLimited(note) || !(moves || inRun))) return `${SLIDES}, or write Any No. in Run`;
  if (number !== "#" && !limit.includes(number)) return `it prints ${number} there. Check the numbers`;
  const spell = (word: Word): string =>
    moving.includes(word) ? `#${word.symbols.replace(number, "")}` : word.symbols.replace(/[1-9]/g, "#");
  return { words: respell(words, groups, spell), plain: limit.length < 9 ? `# = ${limit.join(" ")}` : undefined };
}

/** The pattern with its pick written as `#`, or what is wrong. */
export function applyPick(note: Note, scope: NoteScope): Picked | string {
  if (note.kind === "two-picks") return pickTwo(note, scope);
  const list = listIn(note);
  // A list that is out of order has run into the next phrase, and one with "and" may not be a choice.
  const isSound = list.every((digit, place) => digit > (list[place - 1] ?? "0")) && !/\d .*and /.test(note.phrase);
  if (!isSound || (note.counts.length === 1 && !note.phrase.includes("1 no"))) return TWO_MEANINGS;
  const groups = pickedGroups(note, scope);
  if (typeof groups === "string") return groups;
  const isAll = numbersIn(scope.words).length <= 1 && numbersBeside(groups, scope.words).length === 0;
  return isAll ? pickAll(note, scope) : pickSome(note, groups, scope);
}
