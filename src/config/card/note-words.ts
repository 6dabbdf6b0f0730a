// The many spellings of a note's words, and what to tell a player whose note is not read.

import { quote } from "../../input/wording.js";

const NUMBER_WORDS: readonly string[] = "one two three four five six seven eight nine".split(" ");

/** Each pattern is a whole word. Only groups and `nos` keep their plural: a bare "no" may be a denial. */
const SPELLINGS: readonly [RegExp, string][] = [
  [/^(suit|dragon|wind|run)s$/, "$1"],
  [/^(?:number|num|#)(s?)$/, "no$1"],
  [/^(odd|even)s$/, "$1 nos"],
  [/^(?:ds|drags?|drgns?)$/, "dragon"],
  [/^(?:consecutive|cons?|consecs|sequential)$/, "consec"],
  [/^(?:opposites?|opposing|opps?|op|other)$/, "opp"],
  [/^match(?:es|ing|ed)$/, "match"],
  [/^(?:diff|unlike|nonmatching)$/, "different"],
  [/^(?:with|using)$/, "w"],
  [/^(?:is|are)$/, "be"],
  [/^pr(s?)$/, "pair$1"],
  [/^3rd$/, "third"],
  [/^[&+]$/, "and"],
  [/^\/$/, "or"],
];

/** A note in one spelling, each word followed by a space. Only full stops are dropped. */
export function spellOneWay(note: string): string {
  const words = note
    .toLowerCase()
    .replace(/['’]s\b/g, "s")
    .replace(/\bnon[- ]*(?:match(?:ing)?|like)\b/g, "different")
    .replace(/\bw\/(?!o\b)/g, "w ")
    .replace(/(\d)s\b/g, "$1")
    .match(/3rd|[a-z]+|\d+|#'?s?|[^\s.]/g);
  const respell = (word: string): string => SPELLINGS.reduce((text, [from, to]) => text.replace(from, to), word);
  return (words ?? [])
    .map((word) => `${NUMBER_WORDS.indexOf(word) + 1 || respell(word.replace("#'", "#"))} `)
    .join("")
    .replace(/no = /g, "# = ");
}

/** What the notation has for a note that is not read, by the words in it. */
const HINTS: readonly [RegExp, string][] = [
  [
    /dragon/,
    "Write a suit's own dragon as D with that suit's suffix, another dragon with another suffix, and any as D*",
  ],
  [/wind|north|east|west|south/, 'Use (any wind), or join the choices with "or"'],
  [/suit/, 'Give the suits by suffixes, * for any suit, and join the choices with "or"'],
  [/run|consec/, "Use (any run), and # for a number picked from the run, as in #123a ####b (any run; # = 1 2 3)"],
  [
    /pair|pung|kong|quint|\bnos?\b|\d|odd|even/,
    "Write a picked number as # or %, and limit it as in (# = 3 6 9) or (# = odd)",
  ],
];

export function unknownNoteFault(note: string): string {
  const hint =
    HINTS.find(([words]) => words.test(spellOneWay(note)))?.[1] ??
    'Say it with suffixes, "or", or # for a picked number';
  return (
    `The note ${quote(note)} is unknown. ${hint}. Deleting the note may narrow the line. Notes are read as phrases such as ` +
    "Any 1 or 3 Suits, Any 5 Consec. Nos., Any Like Odd Nos., Like Kongs 1, 4 or 7 in Opp. Suits, Kongs Match Pair, " +
    "Any 2 Nos., These Nos. Only, Any (or Matching, or Opp.) Dragon, Any Wind, and East and West Only."
  );
}
