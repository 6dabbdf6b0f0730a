// Who fed the winner so dangerous a tile that they pay for the table.

import type { TileGroup } from "../hand/group.js";
import { compileFilter, type Filter, passes } from "../language/group-filter.js";
import type { CompiledTest, Scope } from "../language/test.js";
import type { HandReading } from "../shapes/reading.js";
import { FIRST_WIND, NO_TILE, suitOf, type TileIndex } from "../tiles/tile.js";
import { NO_SEAT, type Seat } from "../tiles/wind.js";
import type { LiabilityRule } from "../types/payments.js";
import type { Terms } from "./terms.js";

interface Rule {
  fed: LiabilityRule["fed"];
  sets: Filter;
  fedSet: Filter;
  shown: number;
  claimedOnly: boolean;
  sameSuit: boolean;
  when: CompiledTest | undefined;
  covers: string | undefined;
}

export interface LiabilityRules {
  all: readonly Rule[];
  onDiscard: readonly Rule[];
  onSelfDraw: readonly Rule[];
  /** With fewer melds than this, no rule can trigger. */
  fewestShown: number;
  shared: boolean;
  usesRound: boolean;
}

export interface Liability {
  /** The latest feeder first. */
  liable: readonly Seat[];
  /** The patterns that they answer for, where liability is partial. */
  covers: readonly (string | undefined)[];
  /** A meld whose feeder was not given would have made that feeder liable. */
  feederUnknown: boolean;
}

/** What a hand did not say, to try in its place. */
export interface Supposed {
  /** `NO_TILE` is the last meld. */
  lastKong: TileIndex;
  /** The feeder of each claimed meld that names none. */
  feederOf?: (meld: TileGroup) => Seat;
}

/** One feeding that triggers one rule. */
interface Trigger {
  feeder: Seat;
  rule: Rule;
}

const MOST_MELDS = 5;
const NOBODY: Liability = { liable: [], covers: [], feederUnknown: false };

export function compileLiability(terms: Terms, scope: Scope): LiabilityRules {
  const { liability, liableOnDiscard, liableOnSelfDraw } = terms;
  const all = Object.values(liability).map(
    ({ fed, sets = {}, fedSet = {}, shown = 0, claimedOnly = false, sameSuit = false, when, covers }): Rule => ({
      fed,
      sets: compileFilter(sets),
      fedSet: compileFilter(fedSet),
      shown,
      claimedOnly,
      sameSuit,
      when: when === undefined ? undefined : scope.compile(when, "whether"),
      covers,
    }),
  );
  return {
    all,
    onDiscard: liableOnDiscard ? all : [],
    onSelfDraw: liableOnSelfDraw ? all : [],
    fewestShown: Math.min(MOST_MELDS, ...all.map(({ shown }) => shown)),
    shared: terms.sharedLiability,
    usesRound: all.some(({ sets, fedSet, when }) => sets.kinds.usesRound || fedSet.kinds.usesRound || when?.usesRound),
  };
}

function holds({ when }: Rule, scored: HandReading): boolean {
  return !when || when.hits(scored).length > 0;
}

/** Whether this set is one that the rule means, when the first `before` of the reading's melds were on the table. */
function isDangerous(rule: Rule, fed: TileGroup, before: number, reading: HandReading): boolean {
  if (!passes(fed, rule.sets, reading) || !passes(fed, rule.fedSet, reading)) return false;
  if (rule.sameSuit && fed.tile >= FIRST_WIND) return false;
  let shown = 0;
  for (let place = 0; place < before; place++) {
    const meld = reading.melds[place];
    if ((rule.claimedOnly && !meld.claimed) || (rule.sameSuit && suitOf(meld.tile) !== suitOf(fed.tile))) continue;
    if (passes(meld, rule.sets, reading)) shown++;
  }
  return shown >= rule.shown;
}

/** The winning discard is fed if it completes a set in any reading that can feed, not only in the one that was scored. */
function discardIsDangerous(rule: Rule, readings: readonly { reading: HandReading }[]): boolean {
  if (rule.fed !== "set") return rule.fed === "discard";
  return readings.some(({ reading }) => {
    const fed = reading.groups.find(({ winning }) => winning);
    return reading.shape?.feeds && fed && fed.size >= 3 && isDangerous(rule, fed, reading.melds.length, reading);
  });
}

/** Latest first. */
function listTriggers(
  scored: HandReading,
  readings: readonly { reading: HandReading }[],
  rules: readonly Rule[],
  { lastKong, feederOf }: Supposed,
): Trigger[] {
  const { melds, hand } = scored;
  const triggers: Trigger[] = [];
  for (const rule of rules) {
    if (hand.from === NO_SEAT || melds.length < rule.shown) continue;
    if (discardIsDangerous(rule, readings) && holds(rule, scored)) triggers.push({ feeder: hand.from, rule });
  }
  for (let place = melds.length - 1; place >= 0; place--) {
    const meld = melds[place];
    if (!meld.claimed) continue;
    // An added kong is written where its pung was, and may have been declared after the last meld.
    const isLast =
      place === melds.length - 1 && (meld.kind !== "kong" || lastKong === NO_TILE || lastKong === meld.tile);
    const feeder = meld.feeder === NO_SEAT && feederOf ? feederOf(meld) : meld.feeder;
    for (const rule of rules) {
      if (place < rule.shown || rule.fed === "discard" || (rule.fed === "last-meld" && !isLast)) continue;
      if (isDangerous(rule, meld, place, scored) && holds(rule, scored)) triggers.push({ feeder, rule });
    }
  }
  return triggers;
}

/** `readings` are all those of the hand, the scored one among them. */
export function findLiability(
  scored: HandReading,
  readings: readonly { reading: HandReading }[],
  rules: LiabilityRules,
  supposed: Supposed,
): Liability {
  const { from, context, flowerWin } = scored.hand;
  if (context.liable === NO_SEAT) return NOBODY;
  if (context.liable !== undefined)
    return { liable: [context.liable], covers: rules.all.map(({ covers }) => covers), feederUnknown: false };
  if (flowerWin || scored.melds.length < rules.fewestShown) return NOBODY;
  const triggers = listTriggers(scored, readings, from === NO_SEAT ? rules.onSelfDraw : rules.onDiscard, supposed);
  if (triggers.length === 0) return NOBODY;
  const feeders = [...new Set(triggers.map(({ feeder }) => feeder))].filter((feeder) => !context.out.includes(feeder));
  const liable = feeders.filter((feeder) => feeder !== NO_SEAT).slice(0, rules.shared ? undefined : 1);
  return {
    liable,
    covers: triggers.filter(({ feeder }) => liable.includes(feeder)).map(({ rule }) => rule.covers),
    feederUnknown: rules.shared ? feeders.includes(NO_SEAT) : feeders[0] === NO_SEAT,
  };
}
