// From ticks to their tally.

import type { Rules } from "../../compile/rules.js";
import type { Table } from "../../hand/table.js";
import { NO_HITS } from "../../language/hits.js";
import { type CompiledPattern, makeMatch } from "../../selection/pattern.js";
import { isPoorEnough, select, type Tally, withFallback } from "../../selection/select.js";
import { refuseTicks } from "./tick-checks.js";
import type { Tick } from "./ticks.js";

export function tallyTicks(ticks: readonly Tick[], table: Table, isOpen: boolean, rules: Rules): Tally {
  const matches = ticks.map(({ pattern, count }) => makeMatch(pattern, NO_HITS, count, table, isOpen));
  const ordinary = matches.filter(({ pattern }) => !pattern.source.fallback);
  const tally = select(ordinary, rules, table.round);
  const fallback = matches.find(({ pattern: { source } }) => source.fallback && isPoorEnough(tally, source.fallback));
  return fallback ? withFallback(tally, fallback, rules) : tally;
}

/** It asks nothing of a hand but that it is poor. */
function isUnconditional({ source: { when, each, appliesTo, open, announced } }: CompiledPattern): boolean {
  return (when ?? each ?? appliesTo ?? open ?? announced) === undefined;
}

/**
 * A fallback that is ticked must be what the hand scores. One that the other ticks leave no doubt of is added, but only to
 * a legal hand, so that an empty form is never made a win.
 */
export function tallyWithFallback(ticks: readonly Tick[], table: Table, isOpen: boolean, rules: Rules): Tally {
  const tally = tallyTicks(ticks, table, isOpen, rules);
  if (tally.matches.some(({ pattern }) => pattern.source.fallback)) return tally;
  const idle = ticks.filter(({ pattern }) => pattern.source.fallback && isUnconditional(pattern));
  if (idle.length > 0)
    refuseTicks(
      "against-circumstances",
      idle,
      (ids) => `The hand has other patterns, so it does not score ${ids}. Take it out.`,
    );
  const sure = tally.legal ? rules.fallbacks.filter(isUnconditional) : [];
  return sure.length === 0
    ? tally
    : tallyTicks([...ticks, ...sure.map((pattern) => ({ pattern, count: 1 }))], table, isOpen, rules);
}
