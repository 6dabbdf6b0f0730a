// What a note says of a pattern's dragons: Matching and Opp. are checked, and Any frees them from the numbers' suits.

import type { Word } from "../../shapes/card/notation.js";
import { COLOURINGS, suitOfLetter } from "../../tiles/suit-letters.js";
import { type Contradiction, NO_GROUP, type NoteScope } from "./note-checks.js";
import { countSuits, groupsOf, hasDragon, hasNumber, isLettered, sharesSuit, type Words } from "./note-subjects.js";
import type { Note } from "./printed-notes.js";

const matches = (dragon: Word, numbers: Words): boolean => hasNumber(dragon) || sharesSuit(dragon, numbers);
const opposes = (dragon: Word, numbers: Words): boolean => dragon.suffix !== "*" && !matches(dragon, numbers);

/** Whether notes of different kinds speak of dragons. Each then speaks of only some of them. */
function isDivided(notes: readonly Note[]): boolean {
  const aboutDragons = notes.filter(({ kind, subject }) => `${kind} ${subject}`.includes("dragon"));
  return new Set(aboutDragons.map(({ kind }) => kind)).size > 1;
}

function showsBoth(patterns: readonly Words[]): boolean {
  const shows = (test: typeof matches, words: Words): boolean =>
    words.some(hasDragon) && words.filter(hasDragon).every((dragon) => test(dragon, words.filter(hasNumber)));
  return [matches, opposes].every((test) => patterns.some((words) => shows(test, words)));
}

function frees({ kind, subject }: Note, { words, wholeLine, notes }: NoteScope): boolean {
  const dragons = words.filter(hasDragon);
  const isOfSome = kind === "any-dragon" && groupsOf(subject, words, hasDragon).length < dragons.length;
  if ((isDivided(notes) && !isOfSome) || dragons.some((word) => hasNumber(word) || /[mps]/.test(word.suffix)))
    return false;
  // Beside one suit, a dragon that matches or is opposite is any of the three.
  if (kind === "either-dragon")
    return !showsBoth(wholeLine) && dragons.length === 1 && countSuits(words.filter(hasNumber)) === 1;
  return kind === "any-dragon";
}

export function checkDragons(note: Note, scope: NoteScope): Contradiction {
  const { kind, counts, subject } = note;
  const { words, patterns, wholeLine, notes } = scope;
  if (!words.some(hasDragon))
    return !patterns.flat().some(hasDragon) && "it has no D. Write the dragons as D, or take the note out";
  // In "Kongs Match Dragons" the kongs may be the numbers.
  const isOfNumbers = kind === "matching-dragon" && groupsOf(subject, words, hasDragon).length === 0;
  const dragons = groupsOf(isOfNumbers ? "" : subject, words, hasDragon);
  const numbers = groupsOf(isOfNumbers ? subject : "", words);
  if (dragons.length === 0 || (isOfNumbers && numbers.length === 0)) return NO_GROUP;
  if (counts[0] > 1 && countSuits(dragons) !== counts[0])
    return `it does not have ${counts[0]} different dragons. Give each its own suffix`;
  const fails = (test: typeof matches): boolean =>
    !dragons[isDivided(notes) && !subject ? "some" : "every"]((dragon) => test(dragon, numbers));
  if (kind === "matching-dragon")
    return fails(matches) && "a dragon's suffix is that of no group of numbers. Give it theirs";
  if (kind === "opposite-dragon")
    return (
      fails(opposes) && "a dragon can be in the suit of a group of numbers. Give it a letter that they do not have"
    );
  if (frees(note, scope) || counts[0] > 1) return false;
  if (kind === "either-dragon") return !showsBoth(wholeLine) && 'it has only one of the two. Add the other after "or"';
  const isFree = (dragon: Word): boolean => dragon.suffix === "*" || (isLettered(dragon) && !numbers.some(isLettered));
  return fails(isFree) && "a dragon's suffix ties it to a suit. Take the suffix off, or write D*";
}

/** The patterns that `words` stands for. Dragons with different suffixes still differ, which `*` cannot say. */
export function freeDragons(words: Words, scope: NoteScope): Words[] {
  const [dragons, numbers] = [hasDragon, hasNumber].map((is) => words.filter((word) => is(word) && isLettered(word)));
  const named = scope.notes.flatMap((note) => (frees(note, scope) ? groupsOf(note.subject, words, hasDragon) : []));
  const freed = dragons.filter((word) => named.includes(word));
  if (freed.length === 0 || numbers.length === 0) return [words];
  const recolour = (groups: Words, suffixOf: (word: Word) => string): Words =>
    words.map((word) => (groups.includes(word) ? { ...word, suffix: suffixOf(word) } : word));
  const single = freed.length === dragons.length && [dragons, numbers].find(({ length }) => length === 1);
  if (single) return [recolour(single, () => "*")];
  const suitsOfDragons = (each: Words): number => countSuits(each.filter(hasDragon));
  return COLOURINGS.map((order) => recolour(freed, ({ suffix }) => "abc"[suitOfLetter(suffix, order)])).filter(
    (each) => suitsOfDragons(each) >= suitsOfDragons(words),
  );
}
