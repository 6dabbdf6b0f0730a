// The road from a written hand to its result.

import type { Rules } from "../../compile/rules.js";
import type { WrittenHand } from "../../hand/read.js";
import { ScoringError, uncheckedRuleset } from "../../input/scoring-error.js";
import { findLiability } from "../../payments/liability.js";
import { isExact } from "../../payments/settlement.js";
import { JOKER, type TileIndex } from "../../tiles/tile.js";
import { WIND_TILES } from "../../tiles/tile-set.js";
import type { Seat } from "../../tiles/wind.js";
import type { Reason } from "../../types/reason.js";
import type { Refusal, Result, Win } from "../../types/result.js";
import { inAnyRound } from "../left-out.js";
import { listAssumed } from "./assumed.js";
import type { Candidate, SharedTallies } from "./candidates.js";
import { checkUnder, whyLocked } from "./check.js";
import { addExtras, presentBasics, presentScore } from "./present.js";
import { settleCandidate } from "./price.js";
import { bestOf, tallyReadings } from "./rank.js";
import { belowMinimum, whyNoReading } from "./reasons.js";

/** Turns the fault in a hand into a result. Any other error is not the hand's, and goes on. */
export function refusalFor(error: unknown, ruleset: string): Refusal {
  if (!(error instanceof ScoringError) || error.code === "bad-ruleset") throw error;
  const { code, message, ...details } = error;
  return { valid: false, ruleset, reason: { code, message, ...details } as Reason };
}

function presentWin(best: Candidate, candidates: readonly Candidate[], rules: Rules): Win {
  const { reading } = best;
  const score = presentBasics(best, rules);
  const liability = findLiability(reading, candidates, rules.liability, reading.hand.context);
  const settlement = settleCandidate(best, liability, rules);
  if (!isExact(settlement)) uncheckedRuleset("A payment is past the limit of 2^53");
  // Written out, since spreading the two parts takes a tenth longer over the whole hand.
  const { unit, total, uncapped, patterns, replaced } = score;
  const { payments, net } = settlement;
  const assumed = listAssumed({ best, candidates, liability, settlement }, rules);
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
function scoreInItsRound(written: WrittenHand, rules: Rules, shared?: SharedTallies): Result {
  const hand = checkUnder(written, rules);
  const locked = whyLocked(hand, rules);
  if (locked) return { valid: false, ruleset: rules.id, reason: locked };
  const candidates = tallyReadings(hand, rules, shared);
  if (candidates.length === 0) return { valid: false, ruleset: rules.id, reason: whyNoReading(hand, rules) };
  const best = bestOf(candidates, rules);
  if (best.tally.legal) return presentWin(best, candidates, rules);
  return { valid: false, ruleset: rules.id, reason: belowMinimum(best.tally, rules), score: presentScore(best, rules) };
}

function roundMayMatter({ loose, melds, context }: WrittenHand, { usesRound, pricesByRound }: Rules): boolean {
  if (context.roundGiven || !usesRound) return false;
  const mayBeWind = (tile: TileIndex): boolean => tile === JOKER || WIND_TILES.has(tile);
  return pricesByRound || loose.some(mayBeWind) || melds.some(({ tiles }) => tiles.some(mayBeWind));
}

function inRound(written: WrittenHand, round: Seat): WrittenHand {
  return { ...written, context: { ...written.context, round } };
}

/** A round that gives what every round gives, and its result. It throws `bad-input` if they differ. */
function scoreInAnyRound(written: WrittenHand, rules: Rules): { option: Seat; answer: Result } {
  const shared = rules.pricesByRound ? undefined : [];
  return inAnyRound((round) => scoreInItsRound(inRound(written, round), rules, shared));
}

/** The hand in a round that will do, if the round was left out. */
export function withRound(written: WrittenHand, rules: Rules): WrittenHand {
  return roundMayMatter(written, rules) ? inRound(written, scoreInAnyRound(written, rules).option) : written;
}

export function scoreWritten(written: WrittenHand, rules: Rules): Result {
  try {
    return roundMayMatter(written, rules) ? scoreInAnyRound(written, rules).answer : scoreInItsRound(written, rules);
  } catch (error) {
    return refusalFor(error, rules.id);
  }
}

/** Whether `scoreWritten` would accept the hand, without the cost of ranking it, pricing it and writing it out. */
export function isLegal(written: WrittenHand, rules: Rules): boolean {
  if (roundMayMatter(written, rules)) return scoreInAnyRound(written, rules).answer.valid;
  const hand = checkUnder(written, rules);
  return !whyLocked(hand, rules) && tallyReadings(hand, rules).some(({ tally }) => tally.legal);
}
