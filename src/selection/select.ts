// Selection: from the patterns that hold to those that score, and their total.

import type { Seat } from "../tiles/wind.js";
import type { Fallback } from "../types/pattern.js";
import { type CompiledPattern, type Match, pointsOf } from "./pattern.js";
import { applyPools } from "./pool.js";
import { applyReplacements, giveWay } from "./replace.js";

/** What selection needs to know of a ruleset. */
export interface SelectionRules {
  minimumByRound: readonly number[];
  cap: number | undefined;
  pools: readonly string[];
  /** They are not tested with the others, but on the result. */
  fallbacks: readonly CompiledPattern[];
}

export interface Tally {
  /** In the ruleset's order, after any fallback. Those that were replaced are among them. */
  readonly matches: readonly Match[];
  readonly uncapped: number;
  readonly total: number;
  /** The points that count toward the minimum, and the points needed. */
  readonly qualifying: number;
  readonly minimum: number;
  readonly legal: boolean;
  /** A pattern stands alone, or displaces the rest. */
  readonly exclusive: boolean;
  readonly multiplier: number;
}

/** No cap is not Infinity, because after one floating-point total V8 boxes the total of every result. */
export function capped(points: number, cap: number | undefined): number {
  return cap !== undefined && points > cap ? cap : points;
}

/** Whether a match's points count toward the minimum. */
export function qualifies({ pattern }: Match, matches: readonly Match[]): boolean {
  if (pattern.qualifies !== "with-others") return pattern.qualifies === "always";
  return matches.some((other) => other.pattern.qualifies === "always");
}

function addUp(matches: readonly Match[], minimum: number, cap: number | undefined, rescued: boolean): Tally {
  let uncapped = 0;
  let qualifying = 0;
  let multiplier = 1;
  let outright = rescued;
  let alone = false;
  let displaces = false;
  for (const match of matches) {
    const { pattern } = match;
    if (match.count === 0) continue;
    uncapped += pointsOf(match);
    multiplier *= pattern.multiplies;
    if (qualifies(match, matches)) qualifying += pointsOf(match);
    outright ||= pattern.qualifies === "outright";
    alone ||= pattern.alone;
    displaces ||= pattern.displaces;
  }
  const total = displaces ? uncapped : capped(uncapped, cap);
  const legal = outright || qualifying >= minimum;
  return { matches, uncapped, total, qualifying, minimum, legal, exclusive: alone || displaces, multiplier };
}

function applyDisplacement(matches: readonly Match[]): void {
  const first = matches.find(({ pattern, count }) => pattern.displaces && count > 0);
  if (first) for (const match of matches) if (!match.pattern.displaces && match.count > 0) giveWay(match, first);
}

function applyAlone(matches: readonly Match[]): void {
  let best: Match | undefined;
  for (const match of matches) {
    if (match.pattern.alone && match.count > 0 && (!best || pointsOf(match) > pointsOf(best))) best = match;
  }
  if (best) for (const match of matches) if (match !== best && match.count > 0) giveWay(match, best);
}

/** It takes the matches over, which must be in the ruleset's order. */
export function select(matches: readonly Match[], rules: SelectionRules, round: Seat): Tally {
  applyReplacements(matches);
  applyPools(matches, rules.pools);
  const tally = addUp(matches, rules.minimumByRound[round], rules.cap, false);
  if (!tally.exclusive) return tally;
  applyDisplacement(matches);
  applyAlone(matches);
  return addUp(matches, rules.minimumByRound[round], rules.cap, false);
}

export function isPoorEnough(
  { matches, legal }: Tally,
  { atMost, ignoring = [], keeps = [], ofLegal }: Fallback,
): boolean {
  if (ofLegal && !legal) return true;
  let worth = 0;
  for (const match of matches) {
    if (!ignoring.includes(match.pattern.id) && !keeps.includes(match.pattern.id)) worth += pointsOf(match);
    if (worth > atMost) return false;
  }
  return true;
}

/** A new tally, with the fallback in place of all that it does not keep. */
export function withFallback(poor: Tally, fallback: Match, { cap }: SelectionRules): Tally {
  const { keeps = [], needsMinimum } = fallback.pattern.source.fallback ?? {};
  const others = poor.matches.map((match) => ({ ...match }));
  for (const match of others) if (match.count > 0 && !keeps.includes(match.pattern.id)) giveWay(match, fallback);
  return addUp([fallback, ...others], poor.minimum, cap, !needsMinimum);
}
