// The groups of a pattern that a note's subject names.

import type { Word } from "../../shapes/card/notation.js";

export type Words = readonly Word[];

const SIZES: readonly string[] = ["single", "pair", "pung", "kong", "quint", "sextet"];

export const hasNumber = ({ symbols }: Word): boolean => /[1-9#%]/.test(symbols);
export const hasDragon = ({ symbols }: Word): boolean => symbols.includes("D");
export const hasWind = ({ symbols }: Word): boolean => /[NEWS]/.test(symbols);
export const isLettered = ({ suffix }: Word): boolean => /[abc]/.test(suffix);

/** The different numbers, `#` and `%` among them, in order. */
export function numbersIn(words: Words): string[] {
  return [...new Set(words.flatMap(({ symbols }) => symbols.match(/[1-9#%]/g) ?? []))].sort();
}

/** Each `*` is a suit of its own. */
export function countSuits(words: Words): number {
  return new Set(words.map((word) => (word.suffix === "*" ? word : word.suffix))).size;
}

export function sharesSuit(word: Word, others: Words): boolean {
  return others.some((other) => other !== word && other.suffix === word.suffix && word.suffix !== "*");
}

/** The pattern's other groups of numbers. */
export function numbersBeside(groups: Words, words: Words): Word[] {
  return words.filter((word) => hasNumber(word) && !groups.includes(word));
}

/** A word's singles, pairs or set: `1147` is `11`, `4` and `7`. */
export function runsOf({ symbols }: Word): string[] {
  return symbols.match(/(.)\1*/g) ?? [];
}

function isNamed(word: Word, noun: string, words: Words): boolean {
  const numbers = numbersIn(words);
  if (noun === "middle") return word.symbols.includes(numbers[(numbers.length - 1) / 2] ?? "none");
  if (/^\d$/.test(noun)) return word.symbols.includes(noun);
  const printed = words.map(({ symbols }) => symbols).join("");
  if (/^\d/.test(noun)) return printed.includes(noun) && noun.includes(word.symbols);
  return noun === "nos" || runsOf(word).some(({ length }) => length === SIZES.indexOf(noun) + 1);
}

/** The groups of one kind that a subject names: all of them if it is empty, and none if one of its nouns fits none. */
export function groupsOf(subject: string, words: Words, isOfKind = hasNumber): Word[] {
  const nouns = subject.match(/single|pair|pung|kong|quint|sextet|middle(?= )|^nos|\d+/g) ?? ["nos"];
  const named = nouns.map((noun) => words.filter((word) => isOfKind(word) && isNamed(word, noun, words)));
  return named.some(({ length }) => length === 0) ? [] : words.filter((word) => named.flat().includes(word));
}

/** Of pairs in several suits, "in Opp. Suits" can only mean those that have a suit to themselves. */
export function preferLone(subject: string, groups: Words, words: Words): Words {
  const lone = groups.filter((word) => numbersIn([word]).length === 1 && !sharesSuit(word, words.filter(hasNumber)));
  return lone.length > (subject.includes("s ") ? 1 : 0) && numbersIn(lone).length === 1 ? lone : groups;
}
