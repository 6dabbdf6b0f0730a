import type { InstantRule } from "../format/payments.js";
import type { CheckedHand } from "../hand/check.js";
import { compileCondition, type Scope } from "../patterns/conditions.js";
import { GROUP_PLACES, placesOfBonus } from "../patterns/hits.js";
import { makeLayout } from "../readings/layout.js";
import { STANDARD } from "../readings/shapes.js";
import type { TileSet } from "../tiles/tile-set.js";

/** What each opponent owes under one rule for all of a player's melds and bonus tiles, before any multiplier. */
export function earnedBy(rule: InstantRule, hand: CheckedHand, dealt: TileSet, scope: Scope): number {
  const hits = compileCondition(rule.each, scope, true)(makeLayout(hand, STANDARD, hand.holding.melds));
  const dealtPlaces = placesOfBonus(dealt.other);
  const wasDealt = (hit: number): boolean => hit > GROUP_PLACES && (hit & ~dealtPlaces) === 0;
  return hits.reduce((sum, hit) => sum + rule.amount * (wasDealt(hit) ? (rule.dealt ?? 1) : 1), 0);
}
