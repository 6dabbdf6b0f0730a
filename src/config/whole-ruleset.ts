import * as z from "zod/mini";
import type { Ruleset } from "../format/ruleset.js";
import { consistencyFaults } from "./consistency.js";
import { type Fault, type Path, under } from "./faults.js";
import { type Checked, checkPatched } from "./house-rules.js";
import { type Data, isData, readPlainData } from "./plain-data.js";
import { faultsAgainst, record, words } from "./schema-parts.js";
import { makePatchSchema, makeRulesetSchema } from "./schemas.js";
import { duplicateFaults, idsIn, listIn, namesIn, withoutFaulty } from "./unchecked.js";

/** Each variant is checked as house rules are. It can be tried out only on a `sound` ruleset. */
function variantFaults(data: Data, sound: Ruleset | undefined): Fault[] {
  return listIn(data.variants).flatMap((variant, index) => {
    if (!isData(variant) || !isData(variant.patch)) return [];
    const { patch } = variant;
    const faults = faultsAgainst(makePatchSchema(namesIn(data, patch)), patch);
    return under(["variants", index, "patch"], sound ? checkPatched(sound, patch, faults).faults : faults);
  });
}

export function checkRuleset(input: unknown): Checked {
  const { data, faults: dataFaults } = readPlainData(input);
  if (!data) return { faults: dataFaults };
  const schemaFaults = [
    ...faultsAgainst(makeRulesetSchema(namesIn(data), record(words(), z.unknown())), data),
    ...duplicateFaults("patterns", data.patterns),
    ...duplicateFaults("variants", data.variants),
  ];
  const ruleset = { unit: "", patterns: [], ...withoutFaulty(data, schemaFaults) } as unknown as Ruleset;
  const ids = idsIn(data.patterns);
  const locate = (id: string): Path => ["patterns", ids.indexOf(id)];
  const blame = { locate, money: ["payments"], incomplete: schemaFaults.length > 0 };
  const faults = [...dataFaults, ...schemaFaults, ...consistencyFaults(ruleset, blame)];
  if (schemaFaults.some(({ path }) => path.length === 1 && path[0] === "variants")) return { faults };
  return { ruleset, faults: [...faults, ...variantFaults(data, faults.length === 0 ? ruleset : undefined)] };
}
