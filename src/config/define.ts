import { deepFreeze, isDeeplyFrozen } from "../data/freeze.js";
import { refuseRuleset } from "../input/scoring-error.js";
import type { HouseRules, Ruleset } from "../types/ruleset.js";
import { toIssue } from "./faults.js";
import { type Checked, checkHouseRules } from "./house-rules.js";
import { keepToFileLimit } from "./json-text.js";
import { checkRuleset } from "./whole-ruleset.js";

/** What TypeScript's own `NoInfer` does from 5.4 on. The published types must compile under 5.0. */
type NotInferred<T> = [T][T extends unknown ? 0 : never];

/** Ids that are known only at run time, as those of `describeRuleset` are. A literal is none, so a slip in it shows. */
type AtRunTime<Id> = string extends Id ? Id : never;

/** The checked form of each ruleset that cannot change. Anybody can freeze an object, so being frozen is not enough. */
const soundForms: WeakMap<Ruleset, Ruleset> = /* @__PURE__ */ new WeakMap();

/** The copy through JSON shares nothing with the arguments, so freezing it leaves them as they were. */
export function finish(ruleset: Ruleset): Ruleset {
  const copy: Ruleset = deepFreeze(JSON.parse(JSON.stringify(ruleset)));
  soundForms.set(copy, copy);
  return copy;
}

function accept({ ruleset, faults }: Checked): Ruleset {
  return ruleset && faults.length === 0 ? finish(ruleset) : refuseRuleset(faults.map(toIssue));
}

function soundFormOf(ruleset: Ruleset): Ruleset {
  const known = soundForms.get(ruleset);
  if (known) return known;
  const copy = defineRuleset(ruleset);
  if (typeof ruleset === "object" && isDeeplyFrozen(ruleset)) soundForms.set(ruleset, copy);
  return copy;
}

/**
 * Checks a whole ruleset, given as an object or as JSON text, and returns a deeply frozen copy.
 *
 * @throws A `ScoringError` with the code `bad-ruleset` and every fault in `issues`.
 */
export function defineRuleset<PatternId extends string = string, VariantId extends string = string>(
  ruleset: Ruleset<PatternId, VariantId>,
): Ruleset<PatternId, VariantId>;
/** The same, for data of any type. The union is `unknown` spelt out, so that editors complete an unfinished literal. */
export function defineRuleset(json: Partial<Ruleset> | NonNullable<unknown> | null | undefined): Ruleset;
export function defineRuleset(json: unknown): Ruleset {
  return accept(checkRuleset(json));
}

/**
 * Makes a new, deeply frozen ruleset from another and one table's changes. The original is not touched.
 *
 * @throws A `ScoringError` with the code `bad-ruleset` and every fault in `issues`.
 */
export function withHouseRules<
  PatternId extends string,
  VariantId extends string,
  AddedId extends string = never,
  ChosenId extends string = never,
>(
  ruleset: Ruleset<PatternId, VariantId>,
  houseRules: HouseRules<NotInferred<PatternId>, NotInferred<VariantId> | AtRunTime<ChosenId>, AddedId>,
): Ruleset<PatternId | AddedId, VariantId> {
  const result = accept(checkHouseRules(soundFormOf(ruleset), houseRules));
  // What is returned must open again once it is stored.
  keepToFileLimit(JSON.stringify(result).length);
  return result as Ruleset<PatternId | AddedId, VariantId>;
}
