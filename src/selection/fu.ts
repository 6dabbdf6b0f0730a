// The second sum of a reading, in a ruleset that has one.

import type { FuTable } from "../types/ruleset.js";
import { type Match, pointsOf } from "./pattern.js";
import { applyReplacements } from "./replace.js";

export interface FuTally {
  readonly matches: readonly Match[];
  readonly unrounded: number;
  readonly fu: number;
}

export function roundUp(amount: number, step: number): number {
  return amount % step === 0 ? amount : amount + step - (amount % step);
}

export function roundFu(sum: number, { roundUpTo = 1, unrounded }: FuTable): number {
  return unrounded?.includes(sum) ? sum : roundUp(sum, roundUpTo);
}

/** It takes the matches over. */
export function selectFu(matches: readonly Match[], table: FuTable): FuTally {
  applyReplacements(matches);
  let unrounded = 0;
  for (const match of matches) unrounded += pointsOf(match);
  return { matches, unrounded, fu: roundFu(unrounded, table) };
}
