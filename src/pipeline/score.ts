// The road from a written hand to its result.

import type { Rules } from "../compile/rules.js";
import { ScoringError, uncheckedRuleset } from "../errors/scoring-error.js";
import type { Refusal, Result, Win } from "../format/result.js";
import { ofEvent } from "../hand/features/circumstances.js";
import type { WrittenHand } from "../hand/read.js";
import { findLiability, type Liability, lastKongMatters } from "../payments/liability.js";
import { isExact } from "../payments/settlement.js";
import { settleBill } from "../payments/win.js";
import { pointsOf } from "../selection/pattern.js";
import type { Tally } from "../selection/select.js";
import { type Candidate, fuOf, isJokerless } from "./candidates.js";
import { checkUnder } from "./check.js";
import { addExtras, presentBasics, presentScore } from "./present.js";
import { bestOf, tallyReadings } from "./rank.js";
import { belowMinimum, whyNoReading } from "./reasons.js";

/** Turns the fault in a hand into a result. Any other error is not the hand's, and goes on. */
export function refusalFor(error: unknown, ruleset: string): Refusal {
  if (!(error instanceof ScoringError) || error.code === "bad-ruleset") throw error;
  const { code, message, ...details } = error;
  return { valid: false, ruleset, reason: { code, message, ...details } };
}

/** The part of the total that the liable players answer for: all of it, unless a pattern that they cover scores. */
export function liableTotalOf({ matches, total }: Tally, covers: Liability["covers"], { liability }: Rules): number {
  if (!liability.partial) return total;
  const covered = matches.reduce((sum, match) => sum + (covers.includes(match.pattern.id) ? pointsOf(match) : 0), 0);
  return covered > 0 ? Math.min(covered, total) : total;
}

function listAssumed(
  { reading }: Candidate,
  candidates: readonly Candidate[],
  liability: Liability,
  rules: Rules,
): string[] {
  const { context, circumstances } = reading.hand;
  const assumed = context.roundAssumed && rules.usesRound ? ["round"] : [];
  if (liability.feederUnknown) assumed.push("feeder");
  if (lastKongMatters(reading, candidates, rules.liability, liability)) assumed.push("lastKong");
  if (rules.supply.indicators) {
    if (context.indicators.length === 0) assumed.push("indicators");
    if (context.hiddenIndicators.length === 0 && circumstances & ofEvent("declared-ready"))
      assumed.push("hiddenIndicators");
  }
  return assumed;
}

function presentWin(best: Candidate, candidates: readonly Candidate[], rules: Rules): Win {
  const { reading, tally } = best;
  const { from, context } = reading.hand;
  const score = presentBasics(best, rules);
  const liability = findLiability(reading, candidates, rules.liability, context.lastKong);
  const settlement = settleBill(
    {
      total: tally.total,
      fu: fuOf(best, rules)?.fu ?? 0,
      multiplier: tally.multiplier,
      jokerless: isJokerless(reading, rules) === true,
      seat: context.seat,
      from,
      dealer: context.dealer,
      dealerStreak: context.dealerStreak,
      counters: context.counters,
      deposits: context.deposits,
      liable: liability.liable,
      liableTotal: liableTotalOf(tally, liability.covers, rules),
    },
    rules.prices,
  );
  if (!isExact(settlement)) uncheckedRuleset("A payment is past the limit of 2^53");
  // Written out, since spreading the two parts takes a tenth longer over the whole hand.
  const { unit, total, uncapped, patterns, replaced } = score;
  const { payments, net } = settlement;
  const assumed = listAssumed(best, candidates, liability, rules);
  const win: Win = {
    valid: true,
    ruleset: rules.id,
    unit,
    total,
    uncapped,
    patterns,
    replaced,
    reading: score.reading,
    payments,
    net,
    assumed,
  };
  addExtras(win, best, rules);
  if (settlement.pot) win.pot = settlement.pot;
  if (settlement.liable) win.liable = settlement.liable;
  return win;
}

/** The steps after reading, in order. */
export function scoreWritten(written: WrittenHand, rules: Rules): Result {
  try {
    const hand = checkUnder(written, rules);
    const candidates = tallyReadings(hand, rules);
    if (candidates.length === 0) return { valid: false, ruleset: rules.id, reason: whyNoReading(hand, rules) };
    const best = bestOf(candidates, rules);
    if (best.tally.legal) return presentWin(best, candidates, rules);
    return {
      valid: false,
      ruleset: rules.id,
      reason: belowMinimum(best.tally, rules),
      score: presentScore(best, rules),
    };
  } catch (error) {
    return refusalFor(error, rules.id);
  }
}
