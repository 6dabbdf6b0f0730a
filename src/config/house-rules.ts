import { applyPatch, isWholeInstant } from "../data/patch.js";
import { MOST_CHARACTERS } from "../input/limits.js";
import { looksMisspelt, quote, unknownAmong } from "../input/wording.js";
import type { Pattern } from "../types/pattern.js";
import type { Payments } from "../types/payments.js";
import type { HouseRules, Patch, Ruleset } from "../types/ruleset.js";
import { type Choice, choiceFaults, readChoice, recordChoice } from "./choice.js";
import { type Blame, consistencyFaults } from "./consistency.js";
import type { Fault } from "./faults.js";
import { meansNullInPatch } from "./nulls.js";
import { type Data, readPlainData } from "./plain-data.js";
import { allPatterns, type Locate } from "./references.js";
import { faultsAgainst, MOST_SUGGESTIONS } from "./schema-parts.js";
import { makeHouseRulesSchema } from "./schemas.js";
import { duplicateFaults, idsIn, listIn, namesIn, withoutFaulty } from "./unchecked.js";

/** A ruleset that can be used only if there are no faults. */
export interface Checked {
  ruleset?: Ruleset;
  faults: Fault[];
}

const HOUSE_SUFFIX = "+house";
const MONEY_KEYS: readonly string[] = ["cap", "stake", "payout", "variants", "patterns", "add", "payments"];
const OWN_RATES = "contradicts shares that have rates of their own, as a variant may set them. Keep one or the other.";

export function locateInPatch({ add }: Data): Locate {
  const added = idsIn(add);
  return (id) => (added.includes(id) ? ["add", added.indexOf(id)] : ["patterns", id]);
}

function usesRate({ shares }: Payments): boolean {
  return Object.values(shares).some((share) => typeof share === "number" && share > 0);
}

/** Changes to rules that are not there. Removing one is no fault, unless its name looks like a slip for another's. */
function absentRuleFaults(payments: Payments, { payments: changes }: Patch): Fault[] {
  return (["liability", "instant"] as const).flatMap((key) => {
    const rules = payments[key] ?? {};
    const known = Object.keys(rules);
    const what = key === "instant" ? "instant payment" : "liability rule";
    return Object.entries(changes?.[key] ?? {})
      .filter(
        ([id, change]) => !Object.hasOwn(rules, id) && (!change || (key === "instant" && !isWholeInstant(change))),
      )
      .flatMap(([id, change], place): Fault[] => {
        const path = ["payments", key, id];
        const among = place < MOST_SUGGESTIONS ? known : [];
        if (change) return [{ path, message: `${unknownAmong(what, id, among)} A new one needs amount and each.` }];
        return looksMisspelt(id, among) ? [{ path, message: unknownAmong(what, id, among) }] : [];
      });
  });
}

function applyVariants(original: Ruleset, choice: Choice): Required<Checked> {
  const faults = choiceFaults(original, choice);
  const present = new Map(allPatterns(original).map((pattern) => [pattern.id, pattern]));
  const isNew = (pattern: Pattern): boolean => JSON.stringify(present.get(pattern.id)) !== JSON.stringify(pattern);
  let ruleset = original;
  for (const { patch, namedAs } of choice) {
    for (const { message } of absentRuleFaults(ruleset.payments, patch))
      faults.push({ path: ["variants"], message: `In ${quote(namedAs)}: ${message}` });
    // A variant may be chosen again, and then finds its own patterns there already.
    const fu = patch.fu && { ...patch.fu, add: patch.fu.add?.filter(isNew) };
    ruleset = applyPatch(ruleset, { ...patch, add: patch.add?.filter(isNew), fu });
  }
  return { ruleset, faults: [...faults, ...duplicateFaults("patterns", ruleset.patterns)] };
}

/** A new rate that no share would be priced by. */
function idleRateFaults(original: Ruleset, choice: Choice, patch: Patch, { payments }: Ruleset): Fault[] {
  if (usesRate(payments)) return [];
  if (patch.payout) return [{ path: ["payout"], message: `This ${OWN_RATES}` }];
  const idle = payments.shares === original.payments.shares && choice.find((variant) => variant.patch.payout);
  return idle ? [{ path: ["variants"], message: `${quote(idle.namedAs)} ${OWN_RATES}` }] : [];
}

function houseId(id: string): string {
  return id.endsWith(HOUSE_SUFFIX) ? id : id.slice(0, MOST_CHARACTERS - HOUSE_SUFFIX.length) + HOUSE_SUFFIX;
}

/** Applies the sound part of the house rules, so that the faults which show only in the result are found too. */
export function checkHouseRules(original: Ruleset, input: unknown): Checked {
  const { data, faults: dataFaults } = readPlainData(input, meansNullInPatch);
  if (!data) return { faults: dataFaults };
  const choice = readChoice(listIn(data.variants), original);
  const { ruleset: varied, faults: variantFaults } = applyVariants(original, choice);
  const names = [
    namesIn(varied),
    namesIn({ add: data.add, fu: data.fu, conditions: data.conditions, shapes: data.shapes }),
  ];
  const ofForm = [
    ...dataFaults,
    ...faultsAgainst(makeHouseRulesSchema(names), data),
    ...duplicateFaults("add", data.add, varied.patterns),
  ];
  const patch: HouseRules = withoutFaulty(data, ofForm);
  const ruleset = applyPatch(varied, patch);
  const faults = [
    ...ofForm,
    ...absentRuleFaults(varied.payments, patch),
    ...idleRateFaults(original, choice, patch, ruleset),
  ];
  const money = MONEY_KEYS.filter((key) => key in data).slice(0, 1);
  const blame: Blame = { locate: locateInPatch(data), money, incomplete: faults.length > 0 };
  const { id = houseId(original.id), name = original.name } = patch;
  return {
    ruleset: { ...ruleset, id, name, chosen: recordChoice(original, choice) },
    faults: [...variantFaults, ...faults, ...consistencyFaults(ruleset, blame)],
  };
}
