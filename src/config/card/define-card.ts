import { cardRuleset } from "../../../rulesets/shared/card-rules.js";
import { compileSupply } from "../../compile/setup.js";
import { MOST_PATTERNS } from "../../input/limits.js";
import { type Issue, refuseRuleset } from "../../input/scoring-error.js";
import type { Ruleset } from "../../types/ruleset.js";
import { judgeLines } from "../card-lines.js";
import { finish } from "../define.js";
import { keepToFileLimit } from "../json-text.js";
import { issueAt, readPrintedCard } from "./printed-card.js";

/** One issue for each faulty line, in the order of the text. */
function joinByLine(issues: readonly Issue[]): Issue[] {
  const messages = new Map<number, string[]>();
  for (const { line = 0, message } of issues) messages.set(line, [...(messages.get(line) ?? []), message]);
  return [...messages].sort(([a], [b]) => a - b).map(([line, all]) => issueAt(line, all.join(" ")));
}

/**
 * Reads a card, as it is printed or as a sheet saved as CSV, and returns an American ruleset for it, with the id `american-card`.
 *
 * @throws A `ScoringError` with the code `bad-ruleset` and every faulty line in `issues`.
 */
export function defineCard(text: string): Ruleset<string, "three-players"> {
  if (typeof text !== "string") refuseRuleset([{ path: "", message: "Give the card as text." }]);
  keepToFileLimit(text.length);
  const { lines, issues } = readPrintedCard(text);
  if (lines.length === 0) issues.push(issueAt(1, "The card has no line. Add one, such as: 222a 55a 8888b 99b FFF X25"));
  if (lines.length > MOST_PATTERNS)
    refuseRuleset([issueAt(lines[MOST_PATTERNS].number, "The card is past the limit of 2,000 lines.")]);
  const patterns = lines.map(({ pattern }) => pattern);
  const ruleset = cardRuleset("american-card", patterns);
  const messages = judgeLines(
    patterns.map(({ line }) => line),
    compileSupply(ruleset).copies,
  );
  const lineIssues = lines.flatMap(({ number }, place) => (messages[place] ? [issueAt(number, messages[place])] : []));
  if (issues.length + lineIssues.length > 0) refuseRuleset(joinByLine([...lineIssues, ...issues]));
  return finish(ruleset) as Ruleset<string, "three-players">;
}
