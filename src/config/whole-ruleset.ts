import { applyPatch } from "../data/patch.js";
import type { Patch, Ruleset } from "../types/ruleset.js";
import { type Blame, consistencyFaults, type LocatedLine, lineFaults, partFaults } from "./consistency.js";
import { type Fault, type Path, under } from "./faults.js";
import { type Checked, locateInPatch } from "./house-rules.js";
import { meansNullInRuleset } from "./nulls.js";
import { type Data, isData, readPlainData } from "./plain-data.js";
import { replacementFaults } from "./references.js";
import { type Declared, faultsAgainst, opaque } from "./schema-parts.js";
import { makePatchSchema, makeRulesetSchema } from "./schemas.js";
import { duplicateFaults, idsIn, listIn, namesIn, withoutFaulty } from "./unchecked.js";

/** The ruleset with nothing left of the parts to which a patch adds. */
function emptied({ format, id, unit, handSize, card, cap, limit, payments: { rate, shares } }: Ruleset): Ruleset {
  return { format, id, unit, handSize, card, cap, limit, patterns: [], payments: { rate, shares } };
}

/**
 * The faults that each variant has by itself. Whether it fits the rest is asked when it is chosen, since house rules
 * may leave a ruleset with a variant that no longer fits, and what they return must still open.
 */
function variantFaults(data: Data, declared: Declared, sound: Ruleset | undefined): Fault[] {
  const names = [declared];
  const schema = makePatchSchema(names);
  const empty = sound && emptied(sound);
  const lines: LocatedLine[] = [];
  const faults = listIn(data.variants).flatMap((variant, index) => {
    if (!isData(variant) || !isData(variant.patch)) return [];
    const { patch } = variant;
    const path = ["variants", index, "patch"];
    names[1] = namesIn(patch);
    const ofForm = [...faultsAgainst(schema, patch), ...duplicateFaults("add", patch.add)];
    if (!empty) return under(path, ofForm);
    const alone = applyPatch(empty, withoutFaulty(patch, ofForm));
    const locate = locateInPatch(patch);
    for (const { id, line } of alone.patterns) if (line !== undefined) lines.push([[...path, ...locate(id)], line]);
    return under(path, [...ofForm, ...partFaults(alone, locate), ...replacementFaults(alone, locate)]);
  });
  return empty?.card ? [...faults, ...lineFaults(lines, empty)] : faults;
}

export function checkRuleset(input: unknown): Checked {
  const { data, faults: dataFaults } = readPlainData(input, meansNullInRuleset);
  if (!data) return { faults: dataFaults };
  const declared = namesIn(data);
  const schemaFaults = [
    ...faultsAgainst(makeRulesetSchema([declared], opaque<Patch>()), data),
    ...duplicateFaults("patterns", data.patterns),
    ...duplicateFaults("variants", data.variants),
  ];
  const ruleset = { unit: "", patterns: [], ...withoutFaulty(data, schemaFaults) } as unknown as Ruleset;
  const ids = idsIn(data.patterns);
  const fuIds = idsIn(isData(data.fu) && data.fu.patterns);
  const locate = (id: string): Path =>
    ids.includes(id) ? ["patterns", ids.indexOf(id)] : ["fu", "patterns", fuIds.indexOf(id)];
  const blame: Blame = { locate, money: ["payments"], incomplete: schemaFaults.length > 0 };
  const faults = [...dataFaults, ...schemaFaults, ...consistencyFaults(ruleset, blame)];
  if (schemaFaults.some(({ path }) => path.length === 1 && path[0] === "variants")) return { faults };
  return { ruleset, faults: [...faults, ...variantFaults(data, declared, faults.length === 0 ? ruleset : undefined)] };
}
