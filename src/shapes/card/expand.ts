// From a card line to the concrete hands that it stands for.

import { MOST_CONCRETE_HANDS } from "../../input/limits.js";
import { COLOURINGS, suitOfLetter } from "../../tiles/suit-letters.js";
import { FIRST_DRAGON, FIRST_WIND, JOKER, PLAIN_FLOWER, SUIT_LETTERS, type TileIndex } from "../../tiles/tile.js";
import { type Clause, isSet, type ParsedLine, SMALLEST_SET, type Word } from "./notation.js";

/** A single, a pair or a set, as `tile × 8 + size`: a card can hold millions of them. */
export type Piece = number;

export const pieceOf = (tile: TileIndex, size: number): Piece => tile * 8 + size;
export const pieceTile = (piece: Piece): TileIndex => piece >> 3;
export const pieceSize = (piece: Piece): number => piece & 7;
export const isSetPiece = (piece: Piece): boolean => pieceSize(piece) >= SMALLEST_SET;

/** A hand's pieces in the order printed. */
export type ConcreteHand = readonly Piece[];

/** What is left of the limits while a card is expanded. Once either is below zero, the expansion is incomplete. */
interface Budget {
  hands: number;
  /** Many choices can lead to the same hand, so the work is bounded apart from the result. */
  steps: number;
}

export function newBudget(): Budget {
  return { hands: MOST_CONCRETE_HANDS, steps: 10 * MOST_CONCRETE_HANDS };
}

export function isSpent({ hands, steps }: Budget): boolean {
  return hands < 0 || steps < 0;
}

const NUMBERS: readonly number[] = [1, 2, 3, 4, 5, 6, 7, 8, 9];
const WIND_LETTERS = "ESWN";
const SUITLESS: Readonly<Record<string, TileIndex>> = {
  0: FIRST_DRAGON,
  G: FIRST_DRAGON + 1,
  R: FIRST_DRAGON + 2,
  F: PLAIN_FLOWER,
};
/** Craks go with red, dots with white and bams with green. */
const DRAGON_OF_SUIT: readonly TileIndex[] = [FIRST_DRAGON + 2, FIRST_DRAGON, FIRST_DRAGON + 1];

/** Applies a rewrite for each choice, and drops the results that repeat or that the rewrite rejects. */
function choose<Choice>(
  texts: string[],
  choices: Iterable<Choice>,
  rewrite: (text: string, choice: Choice) => string,
): string[] {
  const rewritten = new Set([...choices].flatMap((choice) => texts.map((text) => rewrite(text, choice))));
  return [...rewritten].filter(Boolean);
}

function slide(text: string, by: number): string {
  const slid = text.replace(/[1-9]/g, (digit) => String(NUMBERS[Number(digit) + by - 1] ?? "!"));
  return slid.includes("!") ? "" : slid;
}

/** A `#` that leads a word of singles stands beside the one that it doubles: `#147` with 4 is `1447`. */
function pickNumber(text: string, number: number): string {
  return text.replace(new RegExp(`(^| )#(\\d*${number})`, "g"), `$1$2#`).replaceAll("#", String(number));
}

/**
 * Makes every choice but the suit of a `*` word. Each result is words such as `111/m/=`, separated by spaces. The `=`
 * marks a word that is printed as a set: `11#` is none, even where 1 is picked.
 */
function spellOut(words: Word[], { picks, slides, anyWind }: Clause): string[] {
  const pattern = words.map(({ symbols, suffix }) => `${symbols}/${suffix}/${isSet(symbols) ? "=" : ""}`).join(" ");
  const picksDiffer = pattern.includes("#") && pattern.includes("%");
  const numbersFor = (symbol: string): readonly number[] =>
    pattern.includes(symbol) ? (picks[symbol] ?? NUMBERS) : [0];
  const pairs = numbersFor("#").flatMap((first) => numbersFor("%").map((second) => [first, second]));
  let texts = choose([pattern], pairs, (text, [first, second]) =>
    picksDiffer && first === second ? "" : pickNumber(text, first).replaceAll("%", String(second)),
  );
  if (slides) texts = choose(texts, [0, ...NUMBERS, ...NUMBERS.map((by) => -by)], slide);
  if (anyWind) texts = choose(texts, WIND_LETTERS, (text, wind) => text.replace(/[NEWS]/g, wind));
  return choose(texts, COLOURINGS, (text, suits) =>
    text.replace(/[abc]/g, (letter) => SUIT_LETTERS[suitOfLetter(letter, suits)]),
  );
}

function piecesOf(symbols: string, suitLetter: string, printedAsSet: boolean): Piece[] {
  const suit = "mps".indexOf(suitLetter);
  const tileOf = (symbol: string): TileIndex => {
    if (WIND_LETTERS.includes(symbol)) return FIRST_WIND + WIND_LETTERS.indexOf(symbol);
    return SUITLESS[symbol] ?? (symbol === "D" ? DRAGON_OF_SUIT[suit] : suit * 9 + Number(symbol) - 1);
  };
  return (printedAsSet ? [symbols] : (symbols.match(/(.)\1?/g) ?? [])).map((run) =>
    pieceOf(tileOf(run[0]), run.length),
  );
}

/** Two hands are the same if they have the same sets and the same natural tiles, however those are paired. */
function identify(hand: ConcreteHand): string {
  const sorted: Piece[] = [];
  // Sorted as they are added, since this runs once for every concrete hand of a card.
  const insert = (piece: Piece): void => {
    let place = sorted.length;
    for (; place > 0 && sorted[place - 1] > piece; place--) sorted[place] = sorted[place - 1];
    sorted[place] = piece;
  };
  for (const piece of hand) {
    const isPair = pieceSize(piece) === 2;
    insert(isPair ? piece - 1 : piece);
    if (isPair) insert(piece - 1);
  }
  return String.fromCharCode(...sorted);
}

function canBeBuilt(hand: ConcreteHand, copies: readonly number[]): boolean {
  const left = copies.slice();
  for (const piece of hand) {
    if (isSetPiece(piece)) continue;
    left[pieceTile(piece)] -= pieceSize(piece);
    if (left[pieceTile(piece)] < 0) return false;
  }
  for (const piece of hand) {
    if (!isSetPiece(piece)) continue;
    const naturals = Math.min(left[pieceTile(piece)], pieceSize(piece));
    left[pieceTile(piece)] -= naturals;
    left[JOKER] -= pieceSize(piece) - naturals;
  }
  return left[JOKER] >= 0;
}

/** A word's pieces in each suit that it can have. A line has few different words, so each is worked out once. */
function choicesOf(word: string, known: Map<string, Piece[][]>): Piece[][] {
  let choices = known.get(word);
  if (!choices) {
    const [symbols, suffix, setMark] = word.split("/");
    choices = (suffix === "*" ? [..."mps"] : [suffix]).map((suit) => piecesOf(symbols, suit, setMark !== ""));
    known.set(word, choices);
  }
  return choices;
}

/** Gives each `*` word each suit in turn. Repeats are dropped word by word, or fourteen stars would be 3^14 hands. */
function handsOf(words: readonly Piece[][][], budget: Budget): Piece[][] {
  let hands: Piece[][] = [[]];
  for (const choices of words) {
    budget.steps -= hands.length * choices.length - 1;
    if (isSpent(budget)) return [];
    if (choices.length === 1) {
      for (const hand of hands) for (const piece of choices[0]) hand.push(piece);
      continue;
    }
    const distinct = new Map<string, Piece[]>();
    for (const hand of hands) {
      for (const longer of choices.map((pieces) => hand.concat(pieces))) distinct.set(identify(longer), longer);
      if (distinct.size > MOST_CONCRETE_HANDS) budget.steps = -1;
      if (isSpent(budget)) return [];
    }
    hands = [...distinct.values()];
  }
  return hands;
}

/** Each of a line's patterns, with the clause whose notes cover it. */
export function listPatterns({ clauses }: ParsedLine): [Word[], Clause][] {
  return clauses.flatMap((clause) => clause.patterns.map((words): [Word[], Clause] => [words, clause]));
}

/** The distinct hands of a faultless line that a set with these copies can build. */
export function expandLine(line: ParsedLine, copies: readonly number[], budget: Budget): ConcreteHand[] {
  const found = new Map<string, ConcreteHand>();
  const known = new Map<string, Piece[][]>();
  for (const [words, clause] of listPatterns(line)) {
    for (const text of spellOut(words, clause)) {
      budget.steps--;
      for (const hand of handsOf(
        text.split(" ").map((word) => choicesOf(word, known)),
        budget,
      )) {
        const identity = identify(hand);
        if (found.has(identity) || !canBeBuilt(hand, copies)) continue;
        found.set(identity, hand);
        budget.hands--;
      }
      if (isSpent(budget)) return [];
    }
  }
  return [...found.values()];
}
