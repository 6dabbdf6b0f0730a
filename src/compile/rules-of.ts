import { isDeeplyFrozen, isObject } from "../data/freeze.js";
import { refuseRuleset, ScoringError, uncheckedRuleset } from "../input/scoring-error.js";
import type { Ruleset } from "../types/ruleset.js";
import { compileRuleset, type Rules } from "./rules.js";
import { checkSanity } from "./sanity.js";

interface Entry {
  rules: Rules;
  /** Frozen data cannot change under its compiled form. Any other is compiled from a copy, and compared on each use. */
  frozen: boolean;
}

const compiled: WeakMap<Ruleset, Entry> = new WeakMap();

/** Whether a copy still scores as the original does. The bulk of a ruleset is for reading only, and is passed over. */
function isCurrent(original: unknown, copy: unknown): boolean {
  if (original === copy) return true;
  if (!isObject(original) || !isObject(copy)) return false;
  if (Array.isArray(original))
    return original.length === copy.length && original.every((item, at) => isCurrent(item, copy[at]));
  let unmatched = 0;
  for (const key in original) {
    if (original[key] === undefined) continue;
    const onlyRead = (key === "description" || key === "example" || key === "variants") && "id" in original;
    if (!onlyRead && !isCurrent(original[key], copy[key])) return false;
    unmatched++;
  }
  for (const _ in copy) unmatched--;
  return unmatched === 0;
}

function compileEntry(ruleset: Ruleset): Entry {
  if (ruleset === undefined) refuseRuleset([{ path: "", message: "The ruleset is missing. Give one, such as hkos." }]);
  if (ruleset?.format !== 1) uncheckedRuleset("This is no ruleset of format 1");
  try {
    const frozen = isDeeplyFrozen(ruleset);
    // JSON writes NaN as null and leaves out a function, so the copy could hide a fault. An endless cap is none.
    if (!frozen) checkSanity(ruleset.cap === Infinity ? { ...ruleset, cap: null } : ruleset);
    return { rules: compileRuleset(frozen ? ruleset : JSON.parse(JSON.stringify(ruleset))), frozen };
  } catch (error) {
    if (error instanceof ScoringError && error.code === "bad-ruleset") throw error;
    return uncheckedRuleset("The ruleset is malformed");
  }
}

/** The compiled form of a ruleset, made on first use and kept for as long as the object is. */
export function rulesOf(ruleset: Ruleset): Rules {
  let entry = compiled.get(ruleset);
  if (entry?.frozen) return entry.rules;
  if (entry && isCurrent(ruleset, entry.rules.source) && !isDeeplyFrozen(ruleset)) return entry.rules;
  entry = compileEntry(ruleset);
  compiled.set(ruleset, entry);
  return entry.rules;
}
