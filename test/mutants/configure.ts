// House rules without their checks. `withHouseRules` would check each mutant whole, at fifty times the cost of scoring
// with it. The shortcut is taken only for house rules on which the two agree.

import { isDeepStrictEqual } from "node:util";
import { withHouseRules } from "../../src/config/index.js";
import { withoutProse } from "./mutate.js";

function joined(original, changes) {
  if (!changes) return original;
  return Object.fromEntries(Object.entries({ ...original, ...changes }).filter(([, value]) => value !== null));
}

function changedRow(row, change) {
  if (change === undefined) return row;
  if (typeof change === "object") return joined(row, change);
  return joined(row, typeof change === "boolean" ? { off: change ? null : true } : { value: change, off: null });
}

function changedInstant(rule, change) {
  return change && joined("amount" in change && "each" in change ? {} : rule, change);
}

function patched(ruleset, { patterns = {}, add = [], payout, payments = {}, ...rest }) {
  const result = { ...ruleset, ...rest };
  for (const key of ["tiles", "conditions", "shapes", "play", "impossible", "game"])
    result[key] = joined(ruleset[key], rest[key]);
  if (result.cap !== ruleset.cap) result.limit ??= ruleset.cap ?? undefined;
  result.patterns = [...ruleset.patterns, ...add].map((row) => changedRow(row, patterns[row.id]));
  if (ruleset.fu)
    result.fu = { ...ruleset.fu, patterns: ruleset.fu.patterns.map((row) => changedRow(row, patterns[row.id])) };
  result.payments = joined(ruleset.payments, { ...payments, rate: payout ?? ruleset.payments.rate });
  const { liability, instant } = ruleset.payments;
  if (payments.liability) result.payments.liability = joined(liability, payments.liability);
  if (payments.instant) {
    const rules = Object.entries(payments.instant).map(([id, change]) => [id, changedInstant(instant?.[id], change)]);
    result.payments.instant = joined(instant, Object.fromEntries(rules));
  }
  return result;
}

/** These variants and those that they include, in the ruleset's order. */
export function variantsPlayed({ variants = [] }, ids = []) {
  const included = variants.filter(({ id }) => ids.includes(id)).flatMap(({ includes = [] }) => includes);
  const all = [...new Set([...ids, ...included])];
  return all.length > new Set(ids).size
    ? variantsPlayed({ variants }, all)
    : variants.filter(({ id }) => all.includes(id));
}

function frozen(value) {
  if (typeof value !== "object" || value === null || Object.isFrozen(value)) return value;
  for (const key in value) if (value[key] === undefined) delete value[key];
  for (const part of Object.values(value)) frozen(part);
  return Object.freeze(value);
}

function unchecked(ruleset, { variants, ...house }) {
  const played = variantsPlayed(ruleset, variants);
  if (variants?.some((id) => !played.some((variant) => variant.id === id))) throw new Error("A variant is missing.");
  const decided = played.flatMap(({ decides }) => decides ?? []);
  if (new Set(decided).size < decided.length) throw new Error("Two variants contradict each other.");
  const patches = [...played.map(({ patch }) => patch), house];
  return frozen({ ...patches.reduce(patched, ruleset), variants: undefined });
}

/** Without the variants that are not played, which are most of what there is to check. */
function checked(ruleset, house) {
  return withHouseRules({ ...ruleset, variants: variantsPlayed(ruleset, house.variants) }, house);
}

function agree(ruleset, house) {
  const essence = ({ id, variants, chosen, ...rest }) =>
    JSON.parse(JSON.stringify(withoutProse(rest), (key, value) => (key === "off" && !value ? undefined : value)));
  try {
    return isDeepStrictEqual(essence(unchecked(ruleset, house)), essence(checked(ruleset, house)));
  } catch {
    return false;
  }
}

/** The quickest function that applies these house rules to a mutant of this ruleset. */
export function configurer(ruleset, house) {
  const configure = agree(ruleset, house) ? unchecked : checked;
  return { isSlow: configure === checked, apply: (mutant) => configure(mutant, house) };
}
