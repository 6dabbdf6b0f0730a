// What kongs and bonus tiles earn during play.

import type { CheckedHand } from "../hand/check.js";
import { refuse } from "../input/scoring-error.js";
import { bonusIn, groupsIn, hasBonus, type Places } from "../language/hits.js";
import type { CompiledTest, Scope } from "../language/test.js";
import { meldsAlone } from "../shapes/reading.js";
import { type Counts, countOf } from "../tiles/counts.js";
import { NO_SEAT, othersThan, type Seat, WINDS } from "../tiles/wind.js";
import type { InstantRule } from "../types/payments.js";
import type { Terms } from "./terms.js";

export interface CompiledInstant {
  id: string;
  source: InstantRule;
  each: CompiledTest;
}

export function compileInstant({ instant }: Terms, scope: Scope): CompiledInstant[] {
  return Object.entries(instant).map(([id, source]) => ({ id, source, each: scope.compile(source.each, "count") }));
}

/** What each seat owes under one rule for so many hits, before any multiplier. `payers` are the opponents. */
export function owedFor(
  rule: InstantRule,
  hits: number,
  dealt: boolean,
  payers: readonly Seat[],
  feeder: Seat,
): number[] {
  const amount = hits * rule.amount * (dealt ? (rule.dealt ?? 1) : 1);
  const each = rule.paidBy === "feeder" ? amount * payers.length : amount;
  return WINDS.map((_, seat) => (payers.includes(seat) && (!rule.paidBy || seat === feeder) ? each : 0));
}

/** The same for all of a player's melds and bonus tiles. */
export function owedUnder(
  { source: rule, each }: CompiledInstant,
  hand: CheckedHand,
  dealt: Counts,
  players: number,
): number[] {
  const { melds, all } = hand.holding;
  const wasDealt = (hit: Places): boolean =>
    hasBonus(hit) &&
    groupsIn(hit).length === 0 &&
    bonusIn(hit).every((tile) => countOf(dealt, tile) >= countOf(all, tile));
  const payers = othersThan(hand.context.seat, players, hand.context.out);
  const owed = WINDS.map(() => 0);
  for (const hit of each.hits(meldsAlone(hand))) {
    // Of several melds in one hit, the last was fed to make it.
    const feeder =
      groupsIn(hit)
        .map((place) => melds[place])
        .filter(({ claimed }) => claimed)
        .pop()?.feeder ?? NO_SEAT;
    if (rule.paidBy && feeder === NO_SEAT) {
      refuse("bad-input", "A meld's feeder pays for it here, and is not given. Write it as in [7777z@west].", {
        field: "melds",
        why: "no-feeder",
      });
    }
    owedFor(rule, 1, wasDealt(hit), payers, feeder).forEach((amount, payer) => {
      owed[payer] += amount;
    });
  }
  return owed;
}
