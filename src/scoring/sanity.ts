// What can be checked of a ruleset without zod. It stops the slips that would otherwise pay wrong amounts in silence,
// such as `{ ...ruleset, stake: 0.1 }` where house rules were meant. `defineRuleset` checks the rest.

import { uncheckedRuleset } from "../errors/scoring-error.js";
import { quote } from "../errors/wording.js";
import type { Ruleset } from "../format/ruleset.js";

const KEYS: readonly string[] =
  "$schema format id name description unit handSize tiles card minimum cap limit conditions shapes patterns payments stake play variants".split(
    " ",
  );

function hasOnlyWholeNumbers(value: unknown): boolean {
  if (typeof value === "number") return Number.isSafeInteger(value) && value >= 0;
  return typeof value !== "object" || value === null || Object.values(value).every(hasOnlyWholeNumbers);
}

export function checkSanity(ruleset: Ruleset): void {
  const { minimum, cap, limit, stake, payments, patterns, variants = [] } = ruleset;
  const unknown = Object.keys(ruleset).find((key) => !KEYS.includes(key));
  if (unknown !== undefined) uncheckedRuleset(`A ruleset has no key ${quote(unknown)}`);
  if (variants.some((variant) => typeof variant === "string"))
    uncheckedRuleset("Variants are chosen with withHouseRules");
  const numbers = [minimum, cap, limit, stake, ...patterns.map(({ value }) => (value === "limit" ? 0 : value))];
  if (numbers.some((number) => typeof number === "string") || !hasOnlyWholeNumbers([numbers, payments])) {
    uncheckedRuleset("A value or an amount is no whole number");
  }
}
