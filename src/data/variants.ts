import type { Variant } from "../types/ruleset.js";

/** The variants with these ids and those that they include, in the ruleset's own order. */
export function withIncluded(ids: readonly unknown[], variants: readonly Variant[]): Variant[] {
  const byId = new Map<unknown, Variant>(variants.map((variant) => [variant.id, variant]));
  const chosen = new Set(ids);
  // A set's iterator also visits what is added on the way.
  for (const id of chosen) for (const included of byId.get(id)?.includes ?? []) chosen.add(included);
  return variants.filter(({ id }) => chosen.has(id));
}
