// From the patterns that a player ticked to the ruleset's own.

import type { Rules } from "../../compile/rules.js";
import { isLeftOut, mistyped, readList, readText, readWhole } from "../../input/fields.js";
import { MOST_TIMES } from "../../input/limits.js";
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

function readCounts(value: unknown): Map<string, number> {
  const counts = new Map<string, number>();
  if (Array.isArray(value)) {
    for (const entry of readList(value, "patterns")) {
      const id = readText(entry, "patterns", "pattern ids");
      counts.set(id, (counts.get(id) ?? 0) + 1);
    }
  } else if (Object.prototype.toString.call(value) === "[object Object]") {
    for (const [id, count] of Object.entries(value as object)) if (!isLeftOut(count)) counts.set(id, count);
  } else {
    mistyped("patterns", value, "counts by pattern id in a plain object, or a list of ids");
  }
  for (const [id, count] of counts) {
    if (readWhole(count, `patterns[${quote(id)}]`, 0, MOST_TIMES) === 0) counts.delete(id);
  }
  return counts;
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
  const ticks = [...readCounts(value)].map(([id, count]): Tick => {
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
