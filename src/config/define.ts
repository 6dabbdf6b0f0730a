import { cardRuleset } from "../../rulesets/shared/card-rules.js";
import { MOST_PATTERNS } from "../errors/limits.js";
import { type Issue, refuseRuleset } from "../errors/scoring-error.js";
import { deepFreeze } from "../format/freeze.js";
import type { HouseRules, Ruleset } from "../format/ruleset.js";
import { compileEquipment } from "../hand/equipment.js";
import { issueAt, readCardText } from "../readings/card/card-text.js";
import { judgeLines } from "./card-lines.js";
import { toIssue } from "./faults.js";
import { type Checked, checkHouseRules } from "./house-rules.js";
import { keepToFileLimit } from "./json-text.js";
import { checkRuleset } from "./whole-ruleset.js";

/** The copy through JSON shares nothing with the arguments, so freezing it leaves them as they were. */
export function finish(ruleset: Ruleset): Ruleset {
  return deepFreeze(JSON.parse(JSON.stringify(ruleset)));
}

function accept({ ruleset, faults }: Checked): Ruleset {
  return ruleset && faults.length === 0 ? finish(ruleset) : refuseRuleset(faults.map(toIssue));
}

/**
 * Checks a whole ruleset, given as an object or as JSON text, and returns a deeply frozen copy.
 *
 * @throws A `ScoringError` with the code `bad-ruleset` and every fault in `issues`.
 */
export function defineRuleset<PatternId extends string = string, VariantId extends string = string>(
  ruleset: Ruleset<PatternId, VariantId>,
): Ruleset<PatternId, VariantId>;
/** The same, for data of an unknown type. */
export function defineRuleset(json: unknown): Ruleset;
export function defineRuleset(json: unknown): Ruleset {
  return accept(checkRuleset(json));
}

/**
 * Makes a new, deeply frozen ruleset from another and one table's changes. The original is not touched.
 *
 * @throws A `ScoringError` with the code `bad-ruleset` and every fault in `issues`.
 */
export function withHouseRules<PatternId extends string, VariantId extends string, AddedId extends string = never>(
  ruleset: Ruleset<PatternId, VariantId>,
  houseRules: HouseRules<NoInfer<PatternId>, NoInfer<VariantId>, AddedId>,
): Ruleset<PatternId | AddedId, VariantId> {
  // Built-in and configured rulesets are frozen, and were checked when they were made.
  const original: Ruleset = ruleset?.format === 1 && Object.isFrozen(ruleset) ? ruleset : defineRuleset(ruleset);
  return accept(checkHouseRules(original, houseRules)) as Ruleset<PatternId | AddedId, VariantId>;
}

/** One issue for each faulty line, in the order of the text. */
function joinByLine(issues: readonly Issue[]): Issue[] {
  const messages = new Map<number, string[]>();
  for (const { line = 0, message } of issues) messages.set(line, [...(messages.get(line) ?? []), message]);
  return [...messages].sort(([a], [b]) => a - b).map(([line, all]) => issueAt(line, all.join(" ")));
}

/**
 * Reads a card in the card notation, and returns an American ruleset for it, with the id `american-card`.
 *
 * @throws A `ScoringError` with the code `bad-ruleset` and every faulty line in `issues`.
 */
export function defineCard(text: string): Ruleset<string, never> {
  if (typeof text !== "string") refuseRuleset([{ path: "", message: "Give the card as text." }]);
  keepToFileLimit(text.length);
  const { lines, issues } = readCardText(text);
  if (lines.length === 0) issues.push(issueAt(1, "The card has no line. Add one, such as: 222a 55a 8888b 99b FFF X25"));
  if (lines.length > MOST_PATTERNS)
    refuseRuleset([issueAt(lines[MOST_PATTERNS].number, "The card is past the limit of 2,000 lines.")]);
  const patterns = lines.map(({ pattern }) => pattern);
  const ruleset = cardRuleset("american-card", patterns);
  const messages = judgeLines(
    patterns.map(({ line }) => line),
    compileEquipment(ruleset).copies,
  );
  const lineIssues = lines.flatMap(({ number }, place) => (messages[place] ? [issueAt(number, messages[place])] : []));
  if (issues.length + lineIssues.length > 0) refuseRuleset(joinByLine([...lineIssues, ...issues]));
  return finish(ruleset) as Ruleset<string, never>;
}
