// A clue is something that must be true of a hand that nobody can see. It may say too little, and then an impossible
// hand passes. It must never say too much, or a real hand would be refused.

import type { Range } from "../hand/features/guard.js";
import type { PieceSet } from "./piece-set.js";

/** So many of the hand's pieces are among these. */
export interface CountClue extends Range {
  type: "count";
  pieces: PieceSet;
}

/** Of these pieces the hand has no more with one lowest tile than this gives for that tile. */
export interface CopiesClue {
  type: "copies";
  pieces: PieceSet;
  most: (tile: number) => number;
}

/** A number that describes the hand is in this range. A yes or no is 1 or 0. */
export interface NumberClue extends Range {
  type: "number";
  name: string;
}

export interface AnyClue {
  type: "any";
  parts: readonly Clue[];
}

export type Clue = CountClue | CopiesClue | NumberClue | AnyClue | { type: "all"; parts: readonly Clue[] };

/** True of every hand, and of none. */
export const ALWAYS: Clue = { type: "all", parts: [] };
export const NEVER: Clue = { type: "any", parts: [] };

export const NONE: Range = { min: 0, max: 0 };

export function atLeast(min: number): Range {
  return { min, max: Infinity };
}

export function exactly(count: number): Range {
  return { min: count, max: count };
}

export function allOf(clues: readonly Clue[]): Clue {
  const parts = clues.filter((clue) => clue !== ALWAYS);
  if (parts.includes(NEVER)) return NEVER;
  return parts.length > 1 ? { type: "all", parts } : (parts[0] ?? ALWAYS);
}

export function anyOf(clues: readonly Clue[]): Clue {
  const parts = clues.filter((clue) => clue !== NEVER);
  if (parts.includes(ALWAYS)) return ALWAYS;
  return parts.length > 1 ? { type: "any", parts } : (parts[0] ?? NEVER);
}

export function count(pieces: PieceSet, { min, max }: Range): Clue {
  if (max < Math.max(min, 0) || (min > 0 && !pieces.overlaps(pieces))) return NEVER;
  return min <= 0 && max === Infinity ? ALWAYS : { type: "count", pieces, min, max };
}

export function number(name: string, { min, max }: Range): Clue {
  return max < min ? NEVER : { type: "number", name, min, max };
}

export function flag(name: string, isSo: boolean): Clue {
  return number(name, exactly(Number(isSo)));
}

/** That a number is outside the range, from what can be said of its being inside one. */
export function outside({ min, max }: Range, inside: (range: Range) => Clue): Clue {
  return anyOf([inside({ min: -Infinity, max: min - 1 }), max === Infinity ? NEVER : inside(atLeast(max + 1))]);
}
