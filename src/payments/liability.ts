// Who fed the winner so dangerous a tile that they pay for the table.

import type { LiabilityRule } from "../format/payments.js";
import type { Ruleset } from "../format/ruleset.js";
import { ADDED, CLAIMED, isSuited, KONG, PAIR, type TileGroup, WINNING } from "../hand/group.js";
import { compileCondition, type Scope } from "../patterns/conditions.js";
import { compileFilter, type Filter, passes } from "../patterns/group-filter.js";
import type { CompiledTest } from "../patterns/hits.js";
import type { Tally } from "../patterns/tally.js";
import type { Layout } from "../readings/layout.js";
import { STANDARD } from "../readings/shapes.js";
import { NO_TILE, suitOf, type Tile } from "../tiles/tile.js";
import { otherAt } from "../tiles/tile-kinds.js";
import { NO_SEAT, type Seat } from "../tiles/wind.js";

interface Rule {
  fed: LiabilityRule["fed"];
  sets: Filter;
  shown: number;
  claimedOnly: boolean;
  sameSuit: boolean;
  when: CompiledTest | undefined;
}

export interface LiabilityRules {
  onDiscard: readonly Rule[];
  onSelfDraw: readonly Rule[];
}

export interface Liability {
  liable: Seat;
  /** A meld whose feeder was not given would have made that feeder the liable one. */
  feederUnknown: boolean;
}

export function compileLiability({ payments }: Ruleset, scope: Scope): LiabilityRules {
  const { liability = {}, liableOnDiscard = true, liableOnSelfDraw = true } = payments;
  const rules = Object.values(liability).map(
    ({ fed, sets = {}, shown = 0, claimedOnly = false, sameSuit = false, when }): Rule => ({
      fed,
      sets: compileFilter(sets),
      shown,
      claimedOnly,
      sameSuit,
      when: when === undefined ? undefined : compileCondition(when, scope),
    }),
  );
  return { onDiscard: liableOnDiscard ? rules : [], onSelfDraw: liableOnSelfDraw ? rules : [] };
}

/** Whether feeding this set triggers the rule, when the first `before` melds were on the table. */
function triggers(rule: Rule, fed: TileGroup, before: number, layout: Layout): boolean {
  const { holding, table } = layout.hand;
  const other = otherAt(rule.sets.kinds, table);
  if (!passes(fed, rule.sets, other) || (rule.sameSuit && !isSuited(fed))) return false;
  let shown = 0;
  for (let place = 0; place < before; place++) {
    const meld = holding.melds[place];
    if (rule.claimedOnly && !(meld.traits & CLAIMED)) continue;
    if (passes(meld, rule.sets, other) && (!rule.sameSuit || suitOf(meld.tile) === suitOf(fed.tile))) shown++;
  }
  return shown >= rule.shown && holds(rule, layout);
}

function holds({ when }: Rule, layout: Layout): boolean {
  return !when || when(layout).length > 0;
}

/** The winning discard is fed if it completes a set in any standard reading, not only in the one that was scored. */
function discardTriggers(rule: Rule, layout: Layout, tallies: readonly Tally[]): boolean {
  const before = layout.hand.holding.melds.length;
  if (before < rule.shown) return false;
  if (rule.fed !== "set") return rule.fed === "discard" && holds(rule, layout);
  return tallies.some(({ layout: { shape, groups } }) => {
    const fed = groups.find(({ traits }) => traits & WINNING);
    return shape === STANDARD && fed && !(fed.traits & PAIR) && triggers(rule, fed, before, layout);
  });
}

/** `layout` is the reading that was scored, and `tallies` are all the hand's readings. */
export function findLiability(
  layout: Layout,
  tallies: readonly Tally[],
  liability: LiabilityRules,
  lastKong: Tile = layout.hand.table.lastKong,
): Liability {
  const { from, table, holding, flowerWin } = layout.hand;
  if (table.liable !== undefined || flowerWin) return { liable: table.liable ?? NO_SEAT, feederUnknown: false };
  const rules = from === NO_SEAT ? liability.onSelfDraw : liability.onDiscard;
  if (from !== NO_SEAT) {
    for (const rule of rules) if (discardTriggers(rule, layout, tallies)) return { liable: from, feederUnknown: false };
  }
  let feederUnknown = false;
  const final = holding.melds.at(-1);
  const overtaken = final && final.traits & KONG && lastKong !== NO_TILE && lastKong !== final.tile;
  const last = overtaken ? -1 : holding.melds.length - 1;
  for (let place = holding.melds.length - 1; place >= 0; place--) {
    const meld = holding.melds[place];
    if (!(meld.traits & CLAIMED)) continue;
    for (const rule of rules) {
      if (place < rule.shown || rule.fed === "discard" || (rule.fed === "last-meld" && place !== last)) continue;
      if (!triggers(rule, meld, place, layout)) continue;
      if (meld.feeder !== NO_SEAT) return { liable: meld.feeder, feederUnknown };
      feederUnknown = true;
    }
  }
  return { liable: NO_SEAT, feederUnknown };
}

/** Whether another player would pay if an added kong was the last one declared. */
export function lastKongMatters(
  layout: Layout,
  tallies: readonly Tally[],
  rules: LiabilityRules,
  liable: Seat,
): boolean {
  const { holding, table } = layout.hand;
  return (
    liable !== NO_SEAT &&
    table.lastKong === NO_TILE &&
    holding.melds.some(
      ({ tile, traits }) => traits & ADDED && findLiability(layout, tallies, rules, tile).liable !== liable,
    )
  );
}
