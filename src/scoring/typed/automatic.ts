// The patterns that the circumstances decide, and that so need no tick.

import type { Rules } from "../../compile/rules.js";
import { bringsShape } from "../../compile/shapes.js";
import { childrenOf, definitionOf, rangeOf, withDescendants } from "../../data/condition-parts.js";
import { onceEach } from "../../data/memo.js";
import { EVENT_NAMES } from "../../hand/events.js";
import type { CompiledPattern } from "../../selection/pattern.js";
import type { Condition } from "../../types/condition.js";

/** A pattern that asks nothing of the hand's tiles. */
export interface Circumstantial {
  pattern: CompiledPattern;
  /** What must hold for it. */
  conditions: readonly Condition[];
  /** Other patterns, whose conditions it needs to fail. A hand that met one would have it ticked. */
  unless: readonly CompiledPattern[];
  /** The seats, the round, the streak and whether the hand is closed always decide it. The others also need a tick's help. */
  automatic: boolean;
}

const OF_SEATS: readonly string[] = ["self-drawn", "dealer-wins", "dealer-discarded"];

/** Whether the test says only that a hand is closed, or that it is open. */
function testsClosed(test: Exclude<Condition, string>): boolean {
  if (!("groups" in test) || !test.groups.claimed || Object.keys(test.groups).length > 1) return false;
  const { min, max } = rangeOf(test.is ?? { min: 1 });
  return max === 0 || (min === 1 && max === Infinity);
}

function isAlwaysKnown(leaf: Condition): boolean {
  if (typeof leaf === "string") return OF_SEATS.includes(leaf);
  return "round" in leaf || "shapes" in leaf || ("fact" in leaf && leaf.fact === "dealer-streak") || testsClosed(leaf);
}

/** An event is known once a tick implies it, and there are no claimed melds of any sort in a closed hand. */
function mayBeKnown(leaf: Condition): boolean {
  if (typeof leaf === "string") return EVENT_NAMES.some((event) => event === leaf);
  return "groups" in leaf && leaf.groups.claimed === true && rangeOf(leaf.is ?? 1).min === 0;
}

function asCircumstantial(pattern: CompiledPattern, { source, patterns }: Rules): Circumstantial[] {
  const when = definitionOf(pattern.source.when, source);
  const parts = typeof when === "object" && "all" in when && when.is === undefined ? when.all : when ? [when] : [];
  const leavesOf = (part: Condition): Condition[] =>
    withDescendants([part], source).filter((inner) => childrenOf(inner, source).length === 0);
  const needsTiles = (part: Condition): boolean =>
    leavesOf(part).some((leaf) => !isAlwaysKnown(leaf) && !mayBeKnown(leaf));
  const unless: CompiledPattern[] = [];
  for (const part of parts.filter(needsTiles)) {
    const name = typeof part === "object" && "not" in part && part.is === undefined && part.not;
    const other =
      typeof name === "string" && patterns.find((each) => each.source.when === name && !each.source.announced);
    if (!other) return [];
    unless.push(other);
  }
  const conditions = parts.filter((part) => !needsTiles(part));
  if (conditions.length === 0 && unless.length > 0) return [];
  return [{ pattern, conditions, unless, automatic: conditions.flatMap(leavesOf).every(isAlwaysKnown) }];
}

export const circumstantialOf: (rules: Rules) => readonly Circumstantial[] = onceEach((rules) =>
  rules.patterns
    .filter(({ source }) => (source.each ?? source.line ?? source.fallback) === undefined && !source.announced)
    .filter(({ source }) => !rules.shapes.some((shape) => bringsShape(source, shape)))
    .flatMap((pattern) => asCircumstantial(pattern, rules)),
);
