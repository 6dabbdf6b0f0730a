// The least that a hand is worth, from what is known of it.

import type { Clue } from "../../inference/clue.js";
import { failsClue } from "../../inference/pattern-clues.js";
import type { Reasoner } from "../../inference/reasoner.js";
import { MOST_STREAK } from "../../input/limits.js";
import type { CompiledPattern } from "../../selection/pattern.js";

export function valuesOf({ byRound, open, perStreak }: CompiledPattern): number[] {
  return [...byRound, ...(typeof open === "number" ? [open] : []), byRound[0] + perStreak * MOST_STREAK];
}

export const leastOf = (pattern: CompiledPattern): number => Math.min(...valuesOf(pattern));
export const sumOf = (values: readonly number[]): number => values.reduce((sum, value) => sum + value, 0);

/** That the pattern does not hold. */
export function lacksClue({ source }: CompiledPattern, { scope }: Reasoner): Clue {
  const conditions = [source.when, source.each].filter((part) => part !== undefined);
  return failsClue(source, conditions, scope);
}

/** The patterns that such a hand cannot lack or lose, unless one that sets all others aside is worth less. */
export function leastTotalOf(known: Clue, reasoner: Reasoner): number {
  const { patterns, cap = Infinity } = reasoner.scope.rules;
  const setsAside = ({ alone, displaces, source }: CompiledPattern): boolean =>
    alone || displaces || source.fallback !== undefined;
  const isSure = (pattern: CompiledPattern): boolean =>
    !pattern.source.announced &&
    pattern.source.pool === undefined &&
    !patterns.some(({ replaces }) => replaces[pattern.index]) &&
    !reasoner.canWin(known, lacksClue(pattern, reasoner));
  const sure = patterns.filter((pattern) => !setsAside(pattern) && isSure(pattern));
  return Math.min(cap, sumOf(sure.map(leastOf)), ...patterns.filter(setsAside).map(leastOf));
}
