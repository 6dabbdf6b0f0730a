import { narrow } from "../../input/narrow.js";
import { quote } from "../../input/wording.js";
import { FIRST_WIND, SUIT_LETTERS, tileOf } from "../tile.js";
import {
  add,
  addEnglish,
  addLetters,
  addNamed,
  addNumbered,
  addRedFive,
  addShort,
  type Progress,
  placeIn,
  readBracket,
  readFeeder,
  readPlus,
} from "./steps.js";
import {
  CHINESE_NAMES,
  CHINESE_NUMBERS,
  CHINESE_SUITS,
  ENGLISH_NAMES,
  ENGLISH_NUMBERS,
  ENGLISH_SUITS,
  unicodeTile,
} from "./vocabulary.js";
import { openMeld, type WrittenTiles } from "./written.js";

/** Where a text stops being tiles, why, and what to write instead. */
export interface Misreading {
  position: number;
  problem: string;
}

/** One way to write something. `pattern` is sticky. `read` adds what was matched, or returns what is wrong with it. */
export type Form = [pattern: RegExp, read: (progress: Progress, ...parts: string[]) => string | undefined];

const WORD_END = "(?![a-z])";

/** A meld that a Chinese word declares. A pung or kong names its tile once, or as often as it holds it. */
function addDeclared(progress: Progress, word: string, text = ""): string | undefined {
  const { loose = [] } = readSpellings(text) as Partial<WrittenTiles>;
  const size = word.length + 2;
  const isChow = word === "吃";
  const tiles = loose.length === 1 ? Array(size).fill(loose[0]) : loose;
  if (progress.meld || tiles.length !== size || new Set(tiles).size !== (isChow ? size : 1))
    return "is no meld. Write 吃123萬, 碰中, 明槓中, 暗槓中 or 加槓中, with no brackets";
  const meld = openMeld(progress.written, word[0] === "暗", progress.position);
  meld.tiles = tiles;
  if (word[0] === "加") meld.addedAfter = 3;
  return undefined;
}

/** Longest first, so that `東風` is not read as `東` and a stray character. Programs write a space as in `winds-east`. */
function anyOf(lists: readonly string[]): string {
  const spellings = lists.join("|").split("|");
  return spellings
    .sort((a, b) => b.length - a.length)
    .join("|")
    .replaceAll(" ", "(?:\\s+|s?[-_])");
}

/** The forms in the order in which they are tried. Those that only return a text catch what is no tile. */
function listForms(): Form[] {
  const suit = `(${anyOf(ENGLISH_SUITS)})${WORD_END}`;
  const gap = "(?:\\s*|[-_])";
  // A bare "red" before a five could be its colour.
  const notRedFive = `(?!red${gap}(?:(?:${anyOf(ENGLISH_SUITS)})${gap})?(?:5|five))`;
  const name = `${notRedFive}(${anyOf(ENGLISH_NAMES)})`;
  const spelt = `(?:${ENGLISH_NUMBERS})`;
  const numeral = `[\\d${CHINESE_NUMBERS}]`;
  const chineseSuit = `\\s*(${anyOf(CHINESE_SUITS)})`;
  const chineseName = anyOf(CHINESE_NAMES);
  const symbol = "(\\ud83c[\\udc00-\\udc2a])[\\ufe0e\\ufe0f]?";
  const nickname = "[么幺][雞鸡]|大[餅饼]";
  const anySuit = `(?:${chineseSuit}|[mpsz])`;
  const declared = (words: string): string => `(${words})[\\s:]*`;
  const forms: [string, Form[1]][] = [
    [`[\\s,;、|。\\x85\\u200b]+|and${WORD_END}`, () => undefined],
    ["([[\\]()【】])", readBracket],
    ["\\+", readPlus],
    ["@\\s*([^\\])】]*)", readFeeder],
    [
      `(red${gap}(?=5|five))?(\\d+|\\d(?:[ -]+\\d)+|${spelt}(?:[ -]${spelt})*)(?:\\s+of\\s+|${gap})${suit}`,
      (progress, red, numbers, word) => addEnglish(progress, true, numbers, word, red),
    ],
    [
      `${suit}${gap}(\\d(?:[ -]\\d)+(?![ -]\\d\\b|${numeral}|${chineseSuit}|\\s*${suit}(?!${gap}\\d))|\\d+|${spelt})(?![a-z\\d])`,
      (progress, word, numbers) => addEnglish(progress, false, numbers, word),
    ],
    ["(\\d*r5(?:r5|\\d)*)([mps])", addRedFive],
    ["\\d*5[mps]r5\\d*[mps](?!r)", () => "does not say which five is red. Write that one as 0m, 0p or 0s"],
    [`(\\d*5)([mps])(r)(?=[eswnfjh]*${WORD_END})`, addRedFive],
    [`(\\d+)([${SUIT_LETTERS}])(?=([eswnfjhgr]*)${WORD_END}|${name}${WORD_END})`, addShort],
    // "five flower" could be the flower with that number.
    [`(${spelt})\\s+(?!flower\\b)${name}s?${WORD_END}`, addNamed],
    [name + WORD_END, (progress, word) => addNamed(progress, "1", word)],
    [`(?:\\d\\s+)?${name}s${WORD_END}`, () => 'needs its count in words, as in "two west winds"'],
    [`((?:[eswnfjhgr]|0+(?!${numeral}|[${SUIT_LETTERS}]))+)${WORD_END}`, addLetters],
    [`(${nickname})`, (progress, word) => add(progress, [tileOf(word[0] === "大" ? 1 : 2, 1)])],
    [
      `([紅红赤])?(${numeral}+)${chineseSuit}`,
      (progress, red, numbers, word) => addNumbered(progress, numbers, placeIn(CHINESE_SUITS, word), red),
    ],
    [`(${chineseName})`, (progress, word) => add(progress, [FIRST_WIND + placeIn(CHINESE_NAMES, word)])],
    [symbol, (progress, tile) => add(progress, [unicodeTile(tile.codePointAt(0) ?? 0)])],
    [`${declared("吃")}((?:(?:${nickname}|${symbol}|${numeral}${anySuit}?)[\\s,、]*){3})?`, addDeclared],
    [
      `${declared("碰|[明暗加][槓杠]")}((${nickname}|${symbol}|${numeral}+${anySuit}|${chineseName})\\3*)?`,
      addDeclared,
    ],
    [
      "[槓杠吃碰]|[明暗加][槓杠]|[pk][ou]ng|chow",
      () => "does not say which tiles were claimed. Write [777z] or [7777z] if they were, else 777z or (7777z)",
    ],
    [`${numeral}+[a-z]*|[①-⑨]`, () => "has no suit. End plain digits with m, p, s or z, as in 123m"],
    [
      `(?:dragon|wind|red)s?${WORD_END}|${suit}`,
      () => 'does not say which tile. Write it whole, as in "red dragon", "two west winds" or "5 bamboo"',
    ],
    [
      "[a-z]+|[^][\\udc00-\\udfff]?",
      () => 'is no tile. Write tiles as in 123m 456p 789s 11z [777z], EEE, "5 dots", "red dragon", 一萬 or 🀇',
    ],
  ];
  // No `u` flag: with it `ſ` matches `s`, which the vocabulary does not know. So Unicode tiles are surrogate pairs.
  return forms.map(([pattern, read]) => [new RegExp(pattern, "iy"), read]);
}

/** With a space after it and none before, a meld word could belong to the tiles before it. */
function clingsToTilesBefore(text: string, position: number, word: string): boolean {
  return /[^\s,;、|。+]/.test(text.charAt(position - 1)) && /\s/.test(text.charAt(position + word.length));
}

let commonForms: Form[] | undefined;

/** Reads tiles in every spelling that needs no dialect. A dialect's own forms are tried before those. */
export function readSpellings(source: string, asOnCard = false, own: readonly Form[] = []): WrittenTiles | Misreading {
  commonForms ??= listForms();
  const forms = [...own, ...commonForms];
  const text = narrow(source);
  const progress: Progress = { written: { loose: [], melds: [] }, position: 0, asOnCard };
  while (progress.position < text.length) {
    const { position } = progress;
    for (const [pattern, read] of forms) {
      pattern.lastIndex = position;
      const match = pattern.exec(text);
      if (!match || (read === addDeclared && clingsToTilesBefore(text, position, match[1]))) continue;
      const end = pattern.lastIndex;
      const problem = read(progress, ...match.slice(1));
      if (problem) return { position, problem: `${quote(source.slice(position, end))} ${problem}` };
      progress.position = end;
      break;
    }
  }
  return progress.meld
    ? { position: text.length, problem: "the last meld is never closed. Add its closing bracket" }
    : progress.written;
}
