// From a tally to its money.

import type { Rules } from "../../compile/rules.js";
import type { Liability } from "../../payments/liability.js";
import { billFor, settleBill } from "../../payments/win.js";
import { pointsOf } from "../../selection/pattern.js";
import type { Tally } from "../../selection/select.js";
import type { Settlement } from "../../types/result.js";
import { type Candidate, fuOf, isJokerless } from "./candidates.js";

/** The part of the total that the liable players answer for: all of it, unless a pattern that they cover scores. */
export function liableTotalOf({ matches, total }: Tally, covers: Liability["covers"], { prices }: Rules): number {
  if (!prices.partialLiability) return total;
  const covered = matches.reduce((sum, match) => sum + (covers.includes(match.pattern.id) ? pointsOf(match) : 0), 0);
  return covered > 0 ? Math.min(covered, total) : total;
}

export function settleCandidate(candidate: Candidate, { liable, covers }: Liability, rules: Rules): Settlement {
  const { reading, tally } = candidate;
  const worth = {
    total: tally.total,
    fu: fuOf(candidate, rules)?.fu ?? 0,
    multiplier: tally.multiplier,
    jokerless: isJokerless(reading, rules) === true,
    liableTotal: liableTotalOf(tally, covers, rules),
  };
  return settleBill(billFor(worth, reading.hand.context, reading.hand.from, liable, rules.prices), rules.prices);
}
