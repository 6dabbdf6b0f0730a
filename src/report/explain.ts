import { mistyped } from "../input/fields.js";
import type { ScoringError } from "../input/scoring-error.js";
import { printable } from "../input/wording.js";
import type { Problem, Validation } from "../scoring/validate.js";
import type { Reason } from "../types/reason.js";
import type { Refusal, Score, Settlement, Win } from "../types/result.js";
import type { Locale } from "../types/text.js";
import { section } from "./columns.js";
import { explainPayments } from "./explain-payments.js";
import { explainScore, type Shown, writeWorth } from "./explain-score.js";
import { type ReportOptions, readLocale } from "./locale.js";
import { lookUp, PHRASES, translate } from "./phrases.js";
import { wordRefusal } from "./refusal.js";

type ShownRefusal = Omit<Refusal, "score"> & { score?: Shown<Score> };
type Explained = Shown<Win> | ShownRefusal | Settlement | Validation | Reason | Problem | ScoringError;

function explainWin(win: Shown<Win>, locale: Locale): string[] {
  const { wins, assumptions } = PHRASES[locale];
  const assumed = win.assumed.map((field) => lookUp(assumptions, field) ?? field);
  return [
    wins(win.ruleset, writeWorth(win, locale)),
    ...explainScore(win, locale),
    ...explainPayments(win, locale),
    ...section(translate("Assumed", locale), assumed),
  ];
}

function explainRefusal({ ruleset, reason, score }: ShownRefusal, locale: Locale): string[] {
  return [
    PHRASES[locale].refused(ruleset),
    wordRefusal(reason, score, locale),
    ...(score ? explainScore(score, locale, reason.code === "below-minimum") : []),
  ];
}

function explainValidation({ problems, result }: Validation, locale: Locale): string[] {
  // The only problem of a refused hand is its reason.
  if (!result.valid) return explainRefusal(result, locale);
  const worded = problems.map((problem) => wordRefusal(problem, result, locale));
  const opening = worded.length === 0 ? [] : [PHRASES[locale].notAsAnnounced, ...worded, ""];
  return [...opening, ...explainWin(result, locale)];
}

function listLines(result: Explained, locale: Locale): string[] {
  if ("problems" in result) return explainValidation(result, locale);
  if ("valid" in result) return result.valid ? explainWin(result, locale) : explainRefusal(result, locale);
  // With nothing above it, the section needs no blank line.
  if (!("code" in result)) return explainPayments(result, locale).slice(1);
  return result.code === "bad-ruleset"
    ? result.message.split("\n")
    : [wordRefusal(result as Problem, undefined, locale)];
}

/**
 * Writes a result out for a player: the groups, each pattern, what was replaced, the cap, and who pays what; or why the
 * hand does not win. It also takes any settlement, and what `validateWin` returns. For a reason or a problem alone, or
 * a `ScoringError`, it gives only the cause.
 */
export function explain(result: Explained, options?: ReportOptions): string {
  const locale = readLocale(options);
  try {
    return listLines(result, locale).map(printable).join("\n");
  } catch {
    return mistyped("result", result, "a result, a validation, a settlement or a reason");
  }
}
