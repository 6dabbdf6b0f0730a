// The fu that a hand can have, from the patterns that they are made of.

import type { Played, Rules } from "../../compile/rules.js";
import { bringsShape } from "../../compile/shapes.js";
import { onceEach, remembered } from "../../data/memo.js";
import type { Table } from "../../hand/table.js";
import { ALWAYS, allOf, atLeast, type Clue, count, flag } from "../../inference/clue.js";
import { shapeIs } from "../../inference/condition-clues.js";
import { failsClue, piecesCountedBy } from "../../inference/pattern-clues.js";
import type { PieceSet } from "../../inference/piece-set.js";
import { highest, type Reasoner, reasonerOf } from "../../inference/reasoner.js";
import type { CompiledPattern } from "../../selection/pattern.js";
import { type Seat, WINDS } from "../../tiles/wind.js";
import { lacksClue, leastOf, leastTotalOf, sumOf, valuesOf } from "./least-worth.js";

/** Bounds on the unrounded fu of the hands in one shape. */
export interface FuRange {
  least: number;
  most: number;
  /** Each pattern's value. */
  values: readonly number[];
  /** No hand in that shape has a lower total. */
  leastTotal: number;
  /** The same for a hand of these rounded fu, counting the patterns that come with them. It is slower to work out. */
  leastTotalAt: (fu: number) => number;
}

/** A table with more parts than this is not reasoned about, since every two are compared. */
const MOST_PARTS = 50;

const mostOf = (pattern: CompiledPattern): number => Math.max(...valuesOf(pattern));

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

/** The groups that are sure to earn a pattern, for each pattern that simply counts groups and cannot be lost. */
function listEarners(patterns: readonly CompiledPattern[], { scope }: Reasoner): { pieces: PieceSet; value: number }[] {
  const earners: { pieces: PieceSet; value: number }[] = [];
  for (const pattern of patterns) {
    const { each, when, open, announced } = pattern.source;
    const isSafe =
      when === undefined && open !== false && !announced && !patterns.some(({ replaces }) => replaces[pattern.index]);
    const pieces =
      isSafe &&
      typeof each === "object" &&
      "groups" in each &&
      each.is === undefined &&
      scope.groupsOf(each.groups)?.surely;
    if (pieces) earners.push({ pieces, value: leastOf(pattern) });
  }
  return earners;
}

/** Value by value: so many groups must each earn at least that much. */
function leastOfCounted(patterns: readonly CompiledPattern[], known: Clue, reasoner: Reasoner): number {
  const earners = listEarners(patterns, reasoner);
  let least = 0;
  let below = 0;
  for (const step of new Set(earners.map(({ value }) => value).sort((a, b) => a - b))) {
    const earning = earners
      .filter(({ value }) => value >= step)
      .map(({ pieces }) => pieces)
      .reduce((all, more) => all.union(more));
    const needs = (some: number): boolean => !reasoner.canWin(known, count(earning, { min: 0, max: some - 1 }));
    const groups = highest(0, reasoner.scope.rules.setup.handSize, needs);
    if (groups === 0) break;
    least += groups * (step - below);
    below = step;
  }
  return least;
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
  const sure = possible.filter(isSure);
  const isUnsure = (pattern: CompiledPattern): boolean => !sure.includes(pattern);
  const unsure = sure.some(({ replaces }) => replaces.length > 0) ? [] : possible.filter(isUnsure);
  const others = fuPatterns.patterns.filter(isUnsure);
  const canTell = unsure.length > 0 && !others.some(({ source }) => source.announced);
  // A hand with only the fu that are sure, and the least that any other adds to those.
  const bare = allOf([known, ...others.map((pattern) => lacksClue(pattern, reasoner))]);
  const step = canTell ? Math.min(...unsure.map(leastOf)) : 0;
  const base = sumOf(sure.map(leastOf));
  const totalsMemo = new Map<Clue, number>();
  const leastTotalIf = (clue: Clue): number => remembered(totalsMemo, clue, () => leastTotalOf(clue, reasoner));
  return {
    least: base + (leastOfCounted(possible, known, reasoner) || (step > 0 && !reasoner.canWin(bare) ? step : 0)),
    most: sumOf(rivalriesOf(rules).map(bestOf)) + mostOfCounted(counted, known, reasoner),
    values: possible.flatMap(valuesOf),
    leastTotal: bringers.length === 0 ? 0 : Math.min(rules.cap ?? Infinity, ...bringers.map(leastOf)),
    leastTotalAt: (fu) => (fu < base + step ? leastTotalIf(bare) : bringers.length > 0 ? leastTotalIf(known) : 0),
  };
}

/** One for each shape that the hand could be in. */
export function listFuRanges(known: Clue, reasoner: Reasoner): FuRange[] {
  const { rules } = reasoner.scope;
  if (rules.card || rules.fuPatterns.length > MOST_PARTS)
    return [{ least: 0, most: Number.MAX_SAFE_INTEGER, values: [1], leastTotal: 0, leastTotalAt: () => 0 }];
  return rules.played.flatMap((played) => {
    const inShape = allOf([shapeIs((shape) => shape === played.shape, rules), known]);
    return reasoner.canWin(inShape) ? [fuRangeIn(played, inShape, reasoner)] : [];
  });
}

/** Those of any hand at all. */
export const fuRangesOf: (rules: Rules) => readonly FuRange[] = onceEach((rules) =>
  listFuRanges(ALWAYS, reasonerOf(rules)),
);

const rangesMemo: (reasoner: Reasoner) => Map<boolean, FuRange[]> = onceEach(() => new Map());

/** Those of any hand that is won so, in the table's round or, if that was left out, in any. */
export function fuRangesAt({ seat, round, roundGiven }: Table, selfDrawn: boolean, rules: Rules): readonly FuRange[] {
  const inRound = (each: Seat): FuRange[] => {
    const reasoner = reasonerOf(rules, { seat, round: each });
    return remembered(rangesMemo(reasoner), selfDrawn, () => listFuRanges(flag("self-drawn", selfDrawn), reasoner));
  };
  return roundGiven ? inRound(round) : WINDS.flatMap((_, each) => inRound(each));
}
