// Looking inside conditions as they are written.

import type { Condition, Count } from "../types/condition.js";
import type { Ruleset } from "../types/ruleset.js";

type Named = Pick<Ruleset, "conditions">;

/** The conditions that stand directly inside this one, or the one that its name stands for. */
export function childrenOf(condition: Condition, { conditions = {} }: Named): readonly Condition[] {
  if (typeof condition === "string") return Object.hasOwn(conditions, condition) ? [conditions[condition]] : [];
  if ("all" in condition) return condition.all;
  if ("any" in condition) return condition.any;
  return "not" in condition ? [condition.not] : [];
}

/** These conditions and all that lie inside them, each once. */
export function withDescendants(roots: readonly (Condition | undefined)[], named: Named): Condition[] {
  const found = new Set(roots.filter((root) => root !== undefined));
  // A set's iterator also visits what is added on the way.
  for (const condition of found) for (const child of childrenOf(condition, named)) found.add(child);
  return [...found];
}

/** The test or situation that a name stands for; any other condition as it is. */
export function definitionOf(condition: Condition | undefined, named: Named): Condition | undefined {
  const [definition] = typeof condition === "string" ? childrenOf(condition, named) : [];
  return definition === undefined ? condition : definitionOf(definition, named);
}

/** The parts of a plain `any`, or else the condition itself. */
export function alternativesOf(condition: Condition | undefined): readonly (Condition | undefined)[] {
  return typeof condition === "object" && "any" in condition && condition.is === undefined
    ? condition.any
    : [condition];
}

export function rangeOf(count: Count): { min: number; max: number } {
  return typeof count === "number" ? { min: count, max: count } : { min: count.min ?? 0, max: count.max ?? Infinity };
}

/** The numbers from 1 to `most` that a count allows. */
export function countsIn(count: Count, most: number): number[] {
  const { min, max } = rangeOf(count);
  return Array.from({ length: most }, (_, below) => below + 1).filter((each) => each >= min && each <= max);
}
