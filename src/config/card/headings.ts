// What a row with no tiles may be: a section's name, a page's furniture, or a note that has left its line.

import { readNotes } from "./printed-notes.js";

export const LIKE_NUMBERS: RegExp = /\blike[ -](?:numbers?|nos?)\b/i;
const SINGLES_AND_PAIRS = /\bsingles\s*(?:&|and)\s*pairs\b/i;

/** The words that cards name their sections with. */
const SECTION_WORD =
  /^(?:(?!19\d\d$|20\d\d$)\d{3,}|the|and|any|year|like|numbers?|nos|consec(?:utive)?|runs?|odds?|evens?|quints?|sextets?|winds?|dragons?|honou?rs|flowers|singles|pairs|pungs|kongs|addition|subtraction|multiplication|math|lucky|sevens|elevens|hands?|concealed)$/i;
/** Words that limit or widen a line. */
const NOTE_WORDS =
  /^(?:\*|(?:or|with|w|in|no|nos|each|use|notes?|except|also)\b)|\b(?:any|only|must|may|these|same|different|match\w*|opp|opposite|joker\w*|suits?)\b|\b(?:pair|pung|kong|quint)s? (?:\d|of\b|like\b|is\b|are\b)|\blike (?:pair|pung|kong|quint|odd|even)|\w ?= ?\w|^(?:[xc×]|concealed|exposed)$|\d,? or \d/i;
/** Any word that a card's lines or their notes are described with. */
const LINE_WORDS =
  /\b(?:any|only|must|or|same|different|match\w*|opp\w*|joker\w*|suits?|colou?rs?|dragons?|winds?|north|east|west|south|flowers?|singles?|pairs?|pungs?|kongs?|quints?|runs?|consec\w*|like|odds?|evens?|nos|numbers?|conceal\w*|expos\w*|closed|open|doubl\w*|bonus|craks?|bams?|dots?|soaps?)\b|[#%] ?=/i;
const PAGE =
  /\b(?:page|pg|p|side|sheet|panel)\.? ?\d+(?: ?(?:of|\/) ?\d+)?\b|\bcont(?:inued|'?d)?\b\.?(?: (?:on|from|over).*)?|^\W*\d\d? ?(?:of|\/) ?\d\d?\W*$|^[-[(] ?\d\d? ?[-\])]$|(?:©|\(c\) ?\d|\bcopyright\b|\ball rights reserved|\bprinted (?:on|by|in)\b|https?:|www\.).*/gi;

export function speaksOfLine(text: string): boolean {
  return LINE_WORDS.test(text);
}

export function isSinglesAndPairs(name: string): boolean {
  return SINGLES_AND_PAIRS.test(name);
}

/** Whether a section of this name changes how its lines are read or paid. */
export function changesLines(name: string): boolean {
  return isSinglesAndPairs(name) || LIKE_NUMBERS.test(name);
}

/** The part of a heading before a remark, as in "Quints (hard)" or "Quints: two jokers at least". */
function withoutRemark(name: string): string {
  return name.split(/ ?[(:]| - /)[0];
}

export function isUsualSection(name: string): boolean {
  const words = withoutRemark(name).match(/\w+/g) ?? [];
  return words.length > 0 && words.every((word) => SECTION_WORD.test(word));
}

export function hasKnownNote(text: string): boolean {
  // "2468 Evens" would read as a subject and its numbers.
  return readNotes(text).some(({ kind, subject }) => kind !== "unknown" && !(subject && isUsualSection(text)));
}

export function couldBeNote(text: string): boolean {
  const head = withoutRemark(text);
  const judged = head !== text && isUsualSection(head) ? head : text;
  return hasKnownNote(judged) || NOTE_WORDS.test(judged.replace(/^\W*\(|\)$/g, ""));
}

/** Names that cards give to sections, though a note could say the same. */
export function isAlsoSection(text: string): boolean {
  return /^(?:any )?(?:like (?:numbers?|nos\.?)|consecutive (?:numbers|runs?))$|^(?:one|two|three) suits?$/i.test(
    withoutRemark(text),
  );
}

/** The text without a page's number, "continued" or a copyright notice. Undefined if it has none of them. */
export function withoutFurniture(text: string): string | undefined {
  const rest = text.replace(PAGE, "");
  return rest === text ? undefined : (/[^-,.:|()[\] ](?:.*[^-,.:|()[\] ])?/.exec(rest)?.[0] ?? "");
}
