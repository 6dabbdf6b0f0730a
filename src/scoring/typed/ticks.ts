// From the patterns that a player ticked to the ruleset's own.

import type { Rules } from "../../compile/rules.js";
import { readCounts } from "../../input/fields.js";
import { refuse } from "../../input/scoring-error.js";
import { nearestName, quote, unknownName } from "../../input/wording.js";
import type { CompiledPattern } from "../../selection/pattern.js";
import type { Why } from "../../types/reason.js";

export interface Tick {
  pattern: CompiledPattern;
  count: number;
}

function badTick(why: Why<"bad-input">, message: string, nearest?: string): never {
  return refuse("bad-input", message, { field: "patterns", why, ...(nearest !== undefined && { nearest }) });
}

function refuseId(id: string, { source, patterns }: Rules): never {
  if (source.patterns.some((pattern) => pattern.id === id))
    badTick(
      "pattern-off",
      `${quote(id)} is not played under these rules. Leave it out, or turn it on as a house rule.`,
    );
  if (source.fu?.patterns.some((pattern) => pattern.id === id))
    badTick("fu-pattern", `${quote(id)} is a part of the hand's fu. Leave it out, and give the sum as fu.`);
  const nearest = nearestName(
    id,
    patterns.map((pattern) => pattern.id),
  );
  return badTick("unknown-pattern", unknownName("pattern", id, nearest), nearest);
}

function isLine({ pattern }: Tick): boolean {
  return pattern.source.line !== undefined;
}

/** A card's line first, and then as the ruleset lists them. */
export function inSelectionOrder(ticks: readonly Tick[]): Tick[] {
  return [...ticks].sort((a, b) => Number(isLine(b)) - Number(isLine(a)) || a.pattern.index - b.pattern.index);
}

export function readTicks(value: unknown, rules: Rules): Tick[] {
  const ticks = [...readCounts(value, "patterns")].map(([id, count]): Tick => {
    const pattern = rules.patterns.find((each) => each.id === id) ?? refuseId(id, rules);
    if (count > 1 && !pattern.counted)
      badTick("scores-once", `${quote(id)} scores once, but is ticked ${count} times. Tick it once.`);
    return { pattern, count };
  });
  const lines = ticks.filter(isLine).length;
  if (rules.source.card && lines !== 1)
    badTick(
      lines === 0 ? "no-line" : "several-lines",
      `A hand is one line of the card, but ${lines} are ticked. Tick one.`,
    );
  return inSelectionOrder(ticks);
}
