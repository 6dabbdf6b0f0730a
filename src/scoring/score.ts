import { ScoringError, uncheckedRuleset } from "../errors/scoring-error.js";
import type { Hand } from "../format/hand.js";
import type { Refusal, Result, Score, Win } from "../format/result.js";
import type { Ruleset } from "../format/ruleset.js";
import { checkHand } from "../hand/check.js";
import { readHand, type WrittenHand } from "../hand/read.js";
import type { Tally } from "../patterns/tally.js";
import { findLiability, lastKongMatters } from "../payments/liability.js";
import { settleBill } from "../payments/shares.js";
import type { Rules } from "./compile.js";
import { presentScore } from "./present.js";
import { rankReadings } from "./rank.js";
import { belowMinimum, notAWinningHand } from "./reasons.js";
import { rulesOf } from "./rules-of.js";

/** Turns the fault in a hand into a result. Any other error is not the hand's, and goes on. */
export function refusalFor(error: unknown, ruleset: string): Refusal {
  if (!(error instanceof ScoringError) || error.code === "bad-ruleset") throw error;
  const { code, message, ...details } = error;
  return { valid: false, ruleset, reason: { code, message, ...details } };
}

function presentWin(tallies: readonly Tally[], rules: Rules): Win {
  const best = tallies[0];
  const { from, table } = best.layout.hand;
  const { seat, dealer, dealerStreak } = table;
  const { unit, total, uncapped, patterns, replaced, reading, jokerless } = presentScore(best, rules);
  const { liable, feederUnknown } = findLiability(best.layout, tallies, rules.liability);
  const settlement = settleBill(
    { total, seat, from, dealer, dealerStreak, liable, jokerless: jokerless === true },
    rules.prices,
  );
  const { payments, net } = settlement;
  if (!(Math.max(net.east, net.south, net.west, net.north) <= Number.MAX_SAFE_INTEGER)) {
    uncheckedRuleset("A payment is past the limit of 2^53");
  }
  const assumed = table.roundAssumed && rules.usesRound ? ["round"] : [];
  if (feederUnknown) assumed.push("feeder");
  if (lastKongMatters(best.layout, tallies, rules.liability, liable)) assumed.push("lastKong");
  // Written out, not spread, so that results have one layout in memory and are built in one step.
  const win: Win = {
    valid: true,
    ruleset: rules.id,
    unit,
    total,
    uncapped,
    patterns,
    replaced,
    reading,
    payments,
    net,
    assumed,
  };
  if (jokerless !== undefined) win.jokerless = jokerless;
  if (settlement.liable) win.liable = settlement.liable;
  return win;
}

/** The steps after reading, in order. */
export function scoreWritten(written: WrittenHand, rules: Rules): Result {
  try {
    const hand = checkHand(written, rules.equipment);
    const tallies = rankReadings(hand, rules);
    if (tallies.length === 0) return { valid: false, ruleset: rules.id, reason: notAWinningHand(hand, rules) };
    if (tallies[0].legal) return presentWin(tallies, rules);
    return {
      valid: false,
      ruleset: rules.id,
      reason: belowMinimum(tallies[0], rules),
      score: presentScore(tallies[0], rules),
    };
  } catch (error) {
    return refusalFor(error, rules.id);
  }
}

/** Scores a finished hand by its best legal reading, or says why it does not win. It never throws because of a hand. */
export function score(hand: Hand, ruleset: Ruleset): Result {
  const rules = rulesOf(ruleset);
  try {
    return scoreWritten(readHand(hand), rules);
  } catch (error) {
    return refusalFor(error, rules.id);
  }
}

/** One reading's score, and whether it reaches the minimum. */
export interface ReadingScore extends Score {
  /** It reaches the minimum. */
  legal: boolean;
}

/** Every reading of a hand, best first; none if the tiles fit no shape. */
export function readings(hand: Hand, ruleset: Ruleset): ReadingScore[] {
  const rules = rulesOf(ruleset);
  const tallies = rankReadings(checkHand(readHand(hand), rules.equipment), rules);
  return tallies.map((tally) => ({ ...presentScore(tally, rules), legal: tally.legal }));
}
