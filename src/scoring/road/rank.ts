// Which reading is the best.

import type { Rules } from "../../compile/rules.js";
import { isTestedOn } from "../../compile/shapes.js";
import type { CheckedHand } from "../../hand/check.js";
import { listDues } from "../../payments/prices.js";
import { type Match, matchOf } from "../../selection/pattern.js";
import { isPoorEnough, withFallback } from "../../selection/select.js";
import { NO_SEAT } from "../../tiles/wind.js";
import { type Candidate, fuOf, isJokerless, listCandidates, type SharedTallies } from "./candidates.js";

/** Below zero if `a` comes first. */
type Order = (a: Candidate, b: Candidate, rules: Rules) => number;

/**
 * Settles a tie by the patterns alone, preferring the one that the ruleset lists first. The order in which readings
 * were found would do for the order of tiles, but it changes when the suits are renamed.
 */
function byPatterns(a: readonly Match[], b: readonly Match[]): number {
  for (let place = 0; place < a.length && place < b.length; place++) {
    const order = a[place].pattern.index - b[place].pattern.index || b[place].count - a[place].count;
    if (order !== 0) return order;
  }
  return a.length - b.length;
}

function byScoringPatterns(a: readonly Match[], b: readonly Match[]): number {
  const scores = ({ count }: Match): boolean => count > 0;
  return byPatterns(a.filter(scores), b.filter(scores));
}

const byFu: Order = (a, b, rules) => {
  const [first, second] = [fuOf(a, rules), fuOf(b, rules)];
  if (!first || !second) return 0;
  return (
    second.fu - first.fu ||
    second.unrounded - first.unrounded ||
    byScoringPatterns(a.tally.matches, b.tally.matches) ||
    byScoringPatterns(first.matches, second.matches)
  );
};

/** The more valuable reading first, legal or not. */
const byValue: Order = (a, b, rules) =>
  b.tally.total - a.tally.total ||
  Number(b.tally.exclusive) - Number(a.tally.exclusive) ||
  b.tally.uncapped - a.tally.uncapped ||
  Number(a.played.shape.role === "incomplete") - Number(b.played.shape.role === "incomplete") ||
  byFu(a, b, rules) ||
  byPatterns(a.tally.matches, b.tally.matches);

/** What the reading would be paid on a self-draw, before the stake. */
function payOf(candidate: Candidate, rules: Rules): number {
  const { reading, tally } = candidate;
  const { seat, dealer, dealerStreak, out, agreed } = reading.hand.context;
  const win = { fu: fuOf(candidate, rules)?.fu ?? 0, seat, from: NO_SEAT, dealer, dealerStreak, out, agreed };
  const times = tally.multiplier * (isJokerless(reading, rules) ? rules.prices.jokerless : 1);
  return listDues(tally.total, win, rules.prices, times).reduce((sum, { amount }) => sum + amount, 0);
}

/** Whether a reading with a lower total can pay more. */
function ranksByPay({ reading }: Candidate, rules: Rules): boolean {
  return rules.ranksByPay || (rules.prices.timesFu && !reading.hand.context.agreed);
}

/** A legal reading first, and of the others the nearest to the minimum. */
const byStanding: Order = (a, b, rules) =>
  Number(b.tally.legal) - Number(a.tally.legal) ||
  (a.tally.legal ? 0 : b.tally.qualifying - a.tally.qualifying) ||
  (ranksByPay(a, rules) ? payOf(b, rules) - payOf(a, rules) : 0) ||
  byValue(a, b, rules);

/** Of equals, the earliest. */
function firstBy(order: Order, candidates: readonly Candidate[], rules: Rules): Candidate {
  let first = candidates[0];
  for (let place = 1; place < candidates.length; place++)
    if (order(candidates[place], first, rules) < 0) first = candidates[place];
  return first;
}

/** A fallback is judged on all the readings together. As a pattern of each reading it would reward the poorest. */
function applyFallback(candidates: Candidate[], rules: Rules): Candidate[] {
  for (const pattern of rules.fallbacks) {
    const { source } = pattern;
    const { fallback } = source;
    if (!fallback) continue;
    const judged = firstBy(fallback.ofLegal ? byStanding : byValue, candidates, rules);
    if (
      !isPoorEnough(judged.tally, fallback) ||
      !isTestedOn(source, judged.played.shape) ||
      !matchOf(pattern, judged.reading)
    )
      continue;
    return [...candidates]
      .sort((a, b) => byValue(a, b, rules))
      .map((poor): Candidate => {
        const match = matchOf(pattern, poor.reading);
        return match ? { ...poor, tally: withFallback(poor.tally, match, rules) } : poor;
      });
  }
  return candidates;
}

/** Every reading with its final tally, in no order of merit. */
export function tallyReadings(hand: CheckedHand, rules: Rules, shared?: SharedTallies): Candidate[] {
  const candidates = listCandidates(hand, rules, shared);
  return candidates.length === 0 ? candidates : applyFallback(candidates, rules);
}

export function bestOf(candidates: readonly Candidate[], rules: Rules): Candidate {
  return firstBy(byStanding, candidates, rules);
}

export function bestFirst(candidates: readonly Candidate[], rules: Rules): Candidate[] {
  return [...candidates].sort((a, b) => byStanding(a, b, rules));
}
