// The steps of reading a text. Each adds what a spelling stands for, or returns what is wrong with it.

import { FACE, FIRST_WIND, JOKER, NO_TILE, PLAIN_FLOWER, SUIT_LETTERS, type TileIndex, tileOf } from "../tile.js";
import { NO_SEAT, seatNamed } from "../wind.js";
import { CHINESE_NUMBERS, ENGLISH_NAMES, ENGLISH_NUMBERS, ENGLISH_SUITS } from "./vocabulary.js";
import { NOT_ADDED, openMeld, type WrittenMeld, type WrittenTiles } from "./written.js";

export interface Progress {
  written: WrittenTiles;
  /** Where the spelling that is being read starts. */
  position: number;
  meld?: WrittenMeld;
  numberFirst?: boolean;
  /** `R`, `G` and a bare `0` are dragons. */
  asOnCard: boolean;
}

/** The winds and dragons in the order of their tiles. */
const HONOUR_LETTERS = "eswn0gr";
const OTHER_LETTERS: Readonly<Record<string, TileIndex>> = { f: PLAIN_FLOWER, j: JOKER, h: FACE };

export function add({ written, meld }: Progress, tiles: TileIndex[]): string | undefined {
  if (tiles.includes(NO_TILE)) return "is no tile. Honours are 1z-7z, flowers 1f-8f and animals 1a-4a";
  if (meld && meld.feeder !== NO_SEAT) return "follows the feeder. End the meld with it, as in [777z@west]";
  (meld?.tiles ?? written.loose).push(...tiles);
  return undefined;
}

export function placeIn(lists: readonly string[], word: string): number {
  const spelling = word.toLowerCase().replace(/\s+|s?[-_]/g, " ");
  return lists.findIndex((list) => list.split("|").includes(spelling));
}

/** The numbers in a text, each a digit, a Chinese numeral or an English word. */
function numbersIn(text: string): number[] {
  return (text.match(/[a-z]+|[^\s-]/gi) ?? []).map(
    (word) => placeIn(ENGLISH_NUMBERS.split("|"), word) + 1 || (CHINESE_NUMBERS.indexOf(word) % 9) + 1 || Number(word),
  );
}

export function addNumbered(progress: Progress, numbers: string, suit: number, red?: string): string | undefined {
  const digits = numbersIn(numbers);
  if (digits.includes(0) || (red && digits.join() !== "5"))
    return "is no tile. Numbers run from 1 to 9, and only a 5 is red";
  return add(
    progress,
    digits.map((digit) => tileOf(suit, red ? 0 : digit)),
  );
}

export function addEnglish(
  progress: Progress,
  numberFirst: boolean,
  numbers: string,
  suit: string,
  red?: string,
): string | undefined {
  progress.numberFirst ??= numberFirst;
  if (progress.numberFirst !== numberFirst)
    return 'changes the order of number and word. Keep to "5 dots" or to "dots 5"';
  const [first, second] = numbersIn(numbers);
  // As in "1-9 dots" and "two five dots".
  if ((/^\d-\d$/.test(numbers) && second > first + 1) || /^[a-z]+[ -][a-z]+$/i.test(numbers))
    return 'could be two tiles or more. Write each number, as in "4 5 6 dots"';
  return addNumbered(progress, numbers, placeIn(ENGLISH_SUITS, suit), red);
}

export function addNamed(progress: Progress, count: string, name: string): string | undefined {
  return add(progress, Array(numbersIn(count)[0]).fill(FIRST_WIND + placeIn(ENGLISH_NAMES, name)));
}

export function addShort(progress: Progress, digits: string, letter: string, following: string): string | undefined {
  // S and F are suit letters and tiles too, so in `456SSS` nothing says whether the digits have a suit.
  if (following && following !== "r" && "sSfF".includes(letter) && letter < "a" === following < "a") {
    return "runs a suit letter into other letters. Put a space after the suit, as in 456s SS";
  }
  const suit = SUIT_LETTERS.indexOf(letter.toLowerCase());
  return add(
    progress,
    [...digits].map((digit) => tileOf(suit, Number(digit))),
  );
}

/** Digits with an `r` before a five, as in `34r5m`, or after the suit letter, as in `5mr`. */
export function addRedFive(progress: Progress, digits: string, letter: string, after = ""): string | undefined {
  // A card prints the red dragon as a capital R.
  if (progress.asOnCard && (digits + after).includes("R")) {
    if (/^R5\d*$/.test(digits)) return addLetters(progress, "R") ?? addShort(progress, digits.slice(1), letter, "");
    return "could hold a red five or a red dragon. Write 0m, 0p or 0s, or put a space beside the R";
  }
  return addShort(progress, (digits + after).replace(after ? /5r$/i : /r5/gi, "0"), letter, "");
}

export function addLetters(progress: Progress, letters: string): string | undefined {
  if (!progress.asOnCard && /[0gr]/i.test(letters))
    return "has a dragon as only an American card prints it. Write 5z, 6z or 7z for white, green or red";
  return add(
    progress,
    [...letters.toLowerCase()].map((letter) => OTHER_LETTERS[letter] ?? FIRST_WIND + HONOUR_LETTERS.indexOf(letter)),
  );
}

export function readBracket(progress: Progress, bracket: string): string | undefined {
  const { meld } = progress;
  const concealed = "()".includes(bracket);
  if ("[(【".includes(bracket)) {
    if (meld) return "opens a meld inside another. Close the first one";
    progress.meld = openMeld(progress.written, concealed, progress.position);
  } else {
    if (meld?.concealed !== concealed) return "has no opening bracket of its kind. Write [777z] or (7777z)";
    progress.meld = undefined;
  }
  return undefined;
}

/** Outside a meld, `+` only separates tiles. */
export function readPlus({ meld }: Progress): string | undefined {
  if (!meld) return undefined;
  if (meld.addedAfter !== NOT_ADDED) return "stands only once in an added kong, as in [777z+7z]";
  meld.addedAfter = meld.tiles.length;
  return undefined;
}

export function readFeeder({ meld }: Progress, name: string): string | undefined {
  if (meld?.feeder !== NO_SEAT || seatNamed(name) === NO_SEAT)
    return "is no feeder. End a meld with one seat, as in [777z@west]";
  meld.feeder = seatNamed(name);
  return undefined;
}
