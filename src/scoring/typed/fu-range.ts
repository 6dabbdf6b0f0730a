// The fu that a hand can have, from the patterns that they are made of.

import type { Played, Rules } from "../../compile/rules.js";
import { bringsShape } from "../../compile/shapes.js";
import { impossible } from "../../hand/seats.js";
import { ALWAYS, allOf, atLeast, type Clue, count } from "../../inference/clue.js";
import { shapeIs } from "../../inference/condition-clues.js";
import { onceEach } from "../../inference/memo.js";
import { failsClue, piecesCountedBy } from "../../inference/pattern-clues.js";
import { highest, type Reasoner, reasonerOf } from "../../inference/reasoner.js";
import { askFor } from "../../input/fields.js";
import { MOST_STREAK } from "../../input/limits.js";
import { roundFu } from "../../selection/fu.js";
import type { CompiledPattern } from "../../selection/pattern.js";

/** Bounds on the unrounded fu of the hands in one shape. */
export interface FuRange {
  least: number;
  most: number;
  /** Each pattern's value. */
  values: readonly number[];
  /** No hand in that shape has a lower total. */
  leastTotal: number;
}

/** A table with more parts than this is not reasoned about, since every two are compared. */
const MOST_PARTS = 50;

function valuesOf({ byRound, open, perStreak }: CompiledPattern): number[] {
  return [...byRound, ...(typeof open === "number" ? [open] : []), byRound[0] + perStreak * MOST_STREAK];
}

const leastOf = (pattern: CompiledPattern): number => Math.min(...valuesOf(pattern));
const mostOf = (pattern: CompiledPattern): number => Math.max(...valuesOf(pattern));
const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** The patterns that score once, in groups of which no two hold together. */
const rivalriesOf: (rules: Rules) => CompiledPattern[][] = onceEach((rules) => {
  const reasoner = reasonerOf(rules);
  const rivalries: CompiledPattern[][] = [];
  for (const pattern of rules.fuPatterns.filter(({ counted }) => !counted)) {
    const isRival = (other: CompiledPattern): boolean =>
      !reasoner.canWin(reasoner.holds(pattern.source), reasoner.holds(other.source));
    const rivals = rivalries.find((others) => others.every(isRival));
    if (rivals) rivals.push(pattern);
    else rivalries.push([pattern]);
  }
  return rivalries;
});

/** Where each group earns at most one of them, they cannot come to more than the best for each such group. */
function mostOfCounted(patterns: readonly CompiledPattern[], known: Clue, reasoner: Reasoner): number {
  const { stock, rules } = reasoner.scope;
  let earning = stock.groups.without(stock.groups);
  for (const { source } of patterns) {
    const pieces = piecesCountedBy(source.each, reasoner.scope);
    if (!pieces || pieces.overlaps(earning) || pieces.overlaps(stock.bonus))
      return sumOf(patterns.map((pattern) => mostOf(pattern) * pattern.mostHits));
    earning = earning.union(pieces);
  }
  const groups = highest(0, rules.setup.handSize, (some) => reasoner.canWin(known, count(earning, atLeast(some))));
  return groups * Math.max(0, ...patterns.map(mostOf));
}

function fuRangeIn({ shape, fuPatterns }: Played, known: Clue, reasoner: Reasoner): FuRange {
  const { rules } = reasoner.scope;
  const possible = fuPatterns.patterns.filter(({ source }) => reasoner.canWin(known, reasoner.holds(source)));
  const isSure = ({ source, counted, index }: CompiledPattern): boolean =>
    !counted &&
    !source.announced &&
    !possible.some(({ replaces }) => replaces[index]) &&
    !reasoner.canWin(known, failsClue(source, source.when === undefined ? [] : [source.when], reasoner.scope));
  const bestOf = (rivals: CompiledPattern[]): number =>
    Math.max(0, ...rivals.filter((pattern) => possible.includes(pattern)).map(mostOf));
  const counted = possible.filter((pattern) => pattern.counted);
  const bringers = rules.patterns.filter(({ source }) => bringsShape(source, shape));
  return {
    least: sumOf(possible.filter(isSure).map(leastOf)),
    most: sumOf(rivalriesOf(rules).map(bestOf)) + mostOfCounted(counted, known, reasoner),
    values: possible.flatMap(valuesOf),
    leastTotal: bringers.length === 0 ? 0 : Math.min(rules.cap ?? Infinity, ...bringers.map(leastOf)),
  };
}

/** One for each shape that the hand could be in. */
export function listFuRanges(known: Clue, reasoner: Reasoner): FuRange[] {
  const { rules } = reasoner.scope;
  if (rules.card || rules.fuPatterns.length > MOST_PARTS)
    return [{ least: 0, most: Number.MAX_SAFE_INTEGER, values: [1], leastTotal: 0 }];
  return rules.played.flatMap((played) => {
    const inShape = allOf([shapeIs((shape) => shape === played.shape, rules), known]);
    return reasoner.canWin(inShape) ? [fuRangeIn(played, inShape, reasoner)] : [];
  });
}

/** Those of any hand at all. */
export const fuRangesOf: (rules: Rules) => readonly FuRange[] = onceEach((rules) =>
  listFuRanges(ALWAYS, reasonerOf(rules)),
);

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

export function askForFu(total: number): never {
  return askFor("fu", `fu is missing, and a total of ${total} is priced by it. Give the hand's fu.`);
}

/** The rounded fu of a win that came with no tiles: as typed, or else the only fu that it can have, if the price needs them. */
export function judgeFu(
  typed: number | undefined,
  total: number,
  rangesOfHand: () => readonly FuRange[],
  rules: Rules,
): number | undefined {
  const table = rules.source.fu;
  if (!table) return undefined;
  const isPriced = rules.prices.timesFu && !rules.prices.tierOf(total, 0);
  if (typed === undefined && !isPriced) return undefined;
  // Where the fu change nothing, the patterns that would tell the hand's shape may have given way to others.
  const ranges = isPriced ? rangesOfHand().filter(({ leastTotal }) => leastTotal <= total) : fuRangesOf(rules);
  if (typed === undefined) {
    const ends = new Set(ranges.flatMap(({ least, most }) => [roundFu(least, table), roundFu(most, table)]));
    return ends.size === 1 ? [...ends][0] : askForFu(total);
  }
  const fu = roundFu(typed, table);
  const fits = ({ least, most, values }: FuRange): boolean =>
    typed >= least &&
    fu <= roundFu(most, table) &&
    // A sum that is never rounded must be one that the parts can come to.
    (!table.unrounded?.includes(typed) || typed % values.reduce(greatestDivisor, 0) === 0);
  if (!ranges.some(fits)) impossible("fu", "no-such-fu", `No such hand has ${typed} fu. Count them again.`);
  return fu;
}
