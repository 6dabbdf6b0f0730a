import { quote } from "../errors/wording.js";
import { narrow } from "./narrow.js";
import { FACE, FIRST_WIND, JOKER, NO_TILE, PLAIN_FLOWER, SUIT_LETTERS, type Tile, tileOf } from "./tile.js";
import {
  CHINESE_NAMES,
  CHINESE_NUMBERS,
  CHINESE_SUITS,
  ENGLISH_NAMES,
  ENGLISH_NUMBERS,
  ENGLISH_SUITS,
  unicodeTile,
} from "./vocabulary.js";
import { NO_SEAT, seatNamed } from "./wind.js";
import { NOT_ADDED, openMeld, type WrittenMeld, type WrittenTiles } from "./written.js";

/** Where a text stops being tiles, why, and what to write instead. */
export interface Misreading {
  position: number;
  problem: string;
}

interface Progress {
  written: WrittenTiles;
  meld?: WrittenMeld;
  numberFirst?: boolean;
  /** `R`, `G` and a bare `0` are dragons. */
  asOnCard: boolean;
}

/** One way to write something. `read` adds what was matched, or returns what is wrong with it. */
type Form = [pattern: string, read: (progress: Progress, ...parts: string[]) => string | undefined];

/** The winds and dragons in the order of their tiles. */
const HONOUR_LETTERS = "eswn0gr";
const OTHER_LETTERS: Readonly<Record<string, Tile>> = { f: PLAIN_FLOWER, j: JOKER, h: FACE };
const WORD_END = "(?![a-z])";

function add({ written, meld }: Progress, tiles: Tile[]): string | undefined {
  if (tiles.includes(NO_TILE)) return "is no tile. Honours are 1z-7z, flowers 1f-8f and animals 1a-4a";
  if (meld && meld.feeder !== NO_SEAT) return "follows the feeder. End the meld with it, as in [777z@west]";
  (meld?.tiles ?? written.loose).push(...tiles);
  return undefined;
}

function placeIn(lists: readonly string[], word: string): number {
  const spelling = word.toLowerCase().replace(/\s+/g, " ");
  return lists.findIndex((list) => list.split("|").includes(spelling));
}

function addNumbered(progress: Progress, numbers: string, suit: number, red?: string): string | undefined {
  const inWords = placeIn(ENGLISH_NUMBERS.split("|"), numbers) + 1;
  const digits = inWords ? [inWords] : [...numbers].map((digit) => CHINESE_NUMBERS.indexOf(digit) + 1 || Number(digit));
  if (digits.includes(0) || (red && digits.join() !== "5"))
    return "is no tile. Numbers run from 1 to 9, and only a 5 is red";
  return add(
    progress,
    digits.map((digit) => tileOf(suit, red ? 0 : digit)),
  );
}

function addEnglish(
  progress: Progress,
  numberFirst: boolean,
  numbers: string,
  suit: string,
  red?: string,
): string | undefined {
  progress.numberFirst ??= numberFirst;
  if (progress.numberFirst !== numberFirst)
    return 'changes the order of number and word. Keep to "5 dots" or to "dots 5"';
  return addNumbered(progress, numbers, placeIn(ENGLISH_SUITS, suit), red);
}

function addShort(progress: Progress, digits: string, letter: string, following: string): string | undefined {
  // S and F are suit letters and tiles too, so in `456SSS` nothing says whether the digits have a suit.
  if (following && "sSfF".includes(letter) && letter < "a" === following < "a") {
    return "runs a suit letter into other letters. Put a space after the suit, as in 456s SS";
  }
  if (/5r$/i.test(digits + following)) return "could be a red five, which is written 0m, 0p or 0s";
  const suit = SUIT_LETTERS.indexOf(letter.toLowerCase());
  return add(
    progress,
    [...digits].map((digit) => tileOf(suit, Number(digit))),
  );
}

function addLetters(progress: Progress, letters: string): string | undefined {
  if (!progress.asOnCard && /[0gr]/i.test(letters))
    return "has a dragon as only an American card prints it. Write 5z, 6z or 7z for white, green or red";
  return add(
    progress,
    [...letters.toLowerCase()].map((letter) => OTHER_LETTERS[letter] ?? FIRST_WIND + HONOUR_LETTERS.indexOf(letter)),
  );
}

function readBracket(progress: Progress, bracket: string): string | undefined {
  const { meld } = progress;
  const concealed = "()".includes(bracket);
  if ("[(【".includes(bracket)) {
    if (meld) return "opens a meld inside another. Close the first one";
    progress.meld = openMeld(progress.written, concealed);
  } else {
    if (meld?.concealed !== concealed) return "has no opening bracket of its kind. Write [777z] or (7777z)";
    progress.meld = undefined;
  }
  return undefined;
}

function readPlus({ meld }: Progress): string | undefined {
  if (meld?.addedAfter !== NOT_ADDED) return "belongs only in an added kong, as in [777z+7z]";
  meld.addedAfter = meld.tiles.length;
  return undefined;
}

function readFeeder({ meld }: Progress, name: string): string | undefined {
  if (meld?.feeder !== NO_SEAT || seatNamed(name) === NO_SEAT)
    return "is no feeder. End a meld with one seat, as in [777z@west]";
  meld.feeder = seatNamed(name);
  return undefined;
}

/** Longest first, so that `東風` is not read as `東` and a stray character. */
function anyOf(lists: readonly string[]): string {
  const spellings = lists.join("|").split("|");
  return spellings
    .sort((a, b) => b.length - a.length)
    .join("|")
    .replaceAll(" ", "\\s+");
}

/** The forms in the order in which they are tried. The last three catch what is no tile. */
function listForms(): [RegExp, Form[1]][] {
  const suit = `(${anyOf(ENGLISH_SUITS)})${WORD_END}`;
  const name = `(?:${anyOf(ENGLISH_NAMES)})${WORD_END}`;
  const number = `(\\d+|${ENGLISH_NUMBERS})`;
  const forms: Form[] = [
    ["[\\s,;、|\\u200b]+", () => undefined],
    ["([[\\]()【】])", readBracket],
    ["\\+", readPlus],
    ["@\\s*([^\\])】]*)", readFeeder],
    [
      `(red\\s+)?${number}\\s*${suit}`,
      (progress, red, numbers, word) => addEnglish(progress, true, numbers, word, red),
    ],
    [`${suit}\\s*${number}(?![a-z\\d])`, (progress, word, numbers) => addEnglish(progress, false, numbers, word)],
    [`(\\d+)([${SUIT_LETTERS}])(?=([eswnfjhgr]*)${WORD_END}|${name})`, addShort],
    [`(${name})`, (progress, word) => add(progress, [FIRST_WIND + placeIn(ENGLISH_NAMES, word)])],
    [`((?:[eswnfjhgr]|0+(?![\\d${SUIT_LETTERS}]))+)${WORD_END}`, addLetters],
    [
      `([紅红赤])?([\\d${CHINESE_NUMBERS}]+)\\s*(${anyOf(CHINESE_SUITS)})`,
      (progress, red, numbers, word) => addNumbered(progress, numbers, placeIn(CHINESE_SUITS, word), red),
    ],
    [`(${anyOf(CHINESE_NAMES)})`, (progress, word) => add(progress, [FIRST_WIND + placeIn(CHINESE_NAMES, word)])],
    [
      "(\\ud83c[\\udc00-\\udc2a])[\\ufe0e\\ufe0f]?",
      (progress, symbol) => add(progress, [unicodeTile(symbol.codePointAt(0) ?? 0)]),
    ],
    [`[\\d${CHINESE_NUMBERS}]+[a-z]*`, () => "has no suit. End the digits with m, p, s or z, as in 123m"],
    [
      `(?:dragon|wind|red|green|white)${WORD_END}|${suit}`,
      () => 'does not say which tile. Write it whole, as in "red dragon" or "5 bamboo"',
    ],
    ["[a-z]+|[^][\\udc00-\\udfff]?", () => "is no tile. Write tiles as in 123m 456p 789s 11z [777z]"],
  ];
  // No `u` flag: with it `ſ` matches `s`, which the vocabulary does not know. So Unicode tiles are surrogate pairs.
  return forms.map(([pattern, read]) => [new RegExp(pattern, "iy"), read]);
}

let forms: [RegExp, Form[1]][] | undefined;

/** Reads tiles in every spelling that needs no dialect. */
export function readSpellings(source: string, asOnCard = false): WrittenTiles | Misreading {
  forms ??= listForms();
  const text = narrow(source);
  const progress: Progress = { written: { loose: [], melds: [] }, asOnCard };
  let position = 0;
  while (position < text.length) {
    for (const [pattern, read] of forms) {
      pattern.lastIndex = position;
      const match = pattern.exec(text);
      if (!match) continue;
      const problem = read(progress, ...match.slice(1));
      if (problem) return { position, problem: `${quote(source.slice(position, pattern.lastIndex))} ${problem}` };
      position = pattern.lastIndex;
      break;
    }
  }
  return progress.meld
    ? { position, problem: "the last meld is never closed. Add its closing bracket" }
    : progress.written;
}
