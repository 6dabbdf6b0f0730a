// What it costs to test a pattern on one reading, in units of the quickest test. `npm run bench -- costly` tries them out.

import { childrenOf } from "../data/condition-parts.js";
import { testKeyOf } from "../language/conditions.js";
import type { TestKey } from "../language/kinds.js";
import type { Condition } from "../types/condition.js";
import type { Pattern } from "../types/pattern.js";
import type { Ruleset } from "../types/ruleset.js";

/** A pattern that holds is kept with its reading. */
const OF_A_MATCH = 35;
const OF_A_POOL = 30;
/** Of taking one pattern's hits out of another's. */
const OF_A_LOSS = 20;
const OF_TESTS: { readonly [Key in TestKey]?: number } = { groups: 6, linked: 15, spread: 40, tiles: 40, marked: 20 };
const OF_SITUATIONS: ReadonlyMap<string, number> = new Map([["open-wait", 15]]);

function ownWeight(condition: Condition): number {
  if (typeof condition === "string") return OF_SITUATIONS.get(condition) ?? 1;
  if (!("combo" in condition)) return OF_TESTS[testKeyOf(condition)] ?? 2;
  // Without letters, each step is tried in each suit.
  const choices = condition.suits === undefined ? 3 ** condition.steps.length : 6;
  return (condition.distinct ? 30 : 10) + choices;
}

interface Scales {
  /** With every name written out. */
  ofCondition(condition: Condition | undefined): number;
  ofPattern(pattern: Pattern): number;
}

/** The ruleset's names must have no cycle. */
export function makeScales(ruleset: Ruleset): Scales {
  const known = new Map<Condition, number>();
  const ofCondition = (condition: Condition | undefined): number => {
    if (condition === undefined) return 0;
    const weight =
      known.get(condition) ??
      childrenOf(condition, ruleset).reduce((sum, child) => sum + ofCondition(child), ownWeight(condition));
    known.set(condition, weight);
    return weight;
  };
  const ofPattern = (pattern: Pattern): number => {
    const { when, each, pool, replaces = [], replacesOne = [], replacesWithin = [] } = pattern;
    const losses = replaces.length + OF_A_LOSS * (replacesOne.length + replacesWithin.length);
    return OF_A_MATCH + (pool === undefined ? 0 : OF_A_POOL) + losses + ofCondition(when) + ofCondition(each);
  };
  return { ofCondition, ofPattern };
}
