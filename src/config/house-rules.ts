import { quote } from "../errors/wording.js";
import type { HouseRules, Patch, Ruleset, Variant } from "../format/ruleset.js";
import { consistencyFaults } from "./consistency.js";
import type { Fault, Path } from "./faults.js";
import { applyPatch } from "./patch.js";
import { type Data, readPlainData } from "./plain-data.js";
import { faultsAgainst } from "./schema-parts.js";
import { makeHouseRulesSchema } from "./schemas.js";
import { duplicateFaults, idsIn, listIn, namesIn, withoutFaulty } from "./unchecked.js";

/** A ruleset that can be used only if there are no faults. */
export interface Checked {
  ruleset?: Ruleset;
  faults: Fault[];
}

const HOUSE_SUFFIX = "+house";
const MONEY_KEYS: readonly string[] = ["cap", "stake", "payout", "variants", "patterns", "add", "payments"];

function contradictions(chosen: readonly Variant[]): Fault[] {
  return chosen.flatMap(({ id, decides }, place): Fault[] => {
    const earlier = decides && chosen.slice(0, place).find((other) => other.decides === decides);
    if (!earlier) return [];
    const message = `${quote(earlier.id)} and ${quote(id)} contradict each other: both decide the ${decides}. Keep one.`;
    return [{ path: ["variants"], message }];
  });
}

/** Applies the sound part of a patch, and looks for the faults that show only in the result. */
export function checkPatched(original: Ruleset, data: Data, known: readonly Fault[]): Checked & { ruleset: Ruleset } {
  const faults = [...known, ...duplicateFaults("add", data.add, original.patterns)];
  const patch: Patch = withoutFaulty(data, faults);
  const ruleset = applyPatch(original, patch);
  if (patch.payout && !Object.values(ruleset.payments.shares).some((share) => typeof share === "number" && share > 0)) {
    faults.push({
      path: ["payout"],
      message:
        "This contradicts shares that have rates of their own, as a variant may set them. Keep one or the other.",
    });
  }
  const added = idsIn(data.add);
  const locate = (id: string): Path => (added.includes(id) ? ["add", added.indexOf(id)] : ["patterns", id]);
  const money = MONEY_KEYS.filter((key) => key in data).slice(0, 1);
  return {
    ruleset,
    faults: [...faults, ...consistencyFaults(ruleset, { locate, money, incomplete: faults.length > 0 })],
  };
}

export function checkHouseRules(original: Ruleset, input: unknown): Checked {
  const { data, faults } = readPlainData(input);
  if (!data) return { faults };
  // In the ruleset's own order, so that the order in which a user lists them makes no difference.
  const chosen = (original.variants ?? []).filter(({ id }) => listIn(data.variants).includes(id));
  const varied = chosen.reduce((ruleset, { patch }) => applyPatch(ruleset, patch), original);
  const names = namesIn(varied, { add: data.add, conditions: data.conditions, shapes: data.shapes });
  const patched = checkPatched(varied, data, [...faults, ...faultsAgainst(makeHouseRulesSchema(names), data)]);
  // Two variants can each add a pattern with the same id.
  const repeated = duplicateFaults("patterns", varied.patterns);
  const {
    id = original.id.endsWith(HOUSE_SUFFIX) ? original.id : original.id + HOUSE_SUFFIX,
    name = original.name,
  }: HouseRules = data;
  return {
    ruleset: { ...patched.ruleset, id, name },
    faults: [...contradictions(chosen), ...repeated, ...patched.faults],
  };
}
