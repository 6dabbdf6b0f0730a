// What a command took for granted: the flags that were left out, and what nobody claimed.

import { type Locale, type Reason, type Result, ScoringError, type TickedResult, type Wind } from "../index.js";
import { printable } from "../input/wording.js";
import { lookUp, PHRASES, translate } from "../report/phrases.js";
import type { Arguments } from "./flags.js";
import { print, printError } from "./terminal.js";

export const EAST_ROUND = "--round east";

function asksForRound({ field, why }: Pick<Reason, "field" | "why">): boolean {
  return field === "round" && why === "missing";
}

/**
 * The library takes no round for granted. Where it asks for one, a person at the keyboard is answered for the east round,
 * and `assumed` gains the flag that says so. `answerWith` is given the fields to add to its hand.
 */
export function inEastIfAsked<Answer>(
  assumed: string[],
  answerWith: (fields: { round?: Wind }) => Answer,
  resultsIn: (answer: Answer) => readonly (Result | TickedResult)[],
): Answer {
  try {
    const answer = answerWith({});
    if (!resultsIn(answer).some((result) => !result.valid && asksForRound(result.reason))) return answer;
  } catch (error) {
    if (!(error instanceof ScoringError && asksForRound(error))) throw error;
  }
  assumed.push(EAST_ROUND);
  return answerWith({ round: "east" });
}

/** A result's own `assumed`, in words. */
export function wordUnclaimed(result: Result | TickedResult, locale: Locale): string[] {
  return result.valid ? result.assumed.map((field) => lookUp(PHRASES[locale].assumptions, field) ?? field) : [];
}

interface Assumed {
  /** Each flag that was left out, with what was taken for it. */
  flags: readonly string[];
  /** What the results assumed, where nothing else has printed it. */
  unclaimed?: readonly string[];
  /** `explain` has just begun the list. */
  underHeading?: boolean;
}

/** With `--json` the results have their own `assumed`, and the flags go to standard error, to leave one JSON value. */
export function printAssumed(args: Arguments, { flags, unclaimed = [], underHeading }: Assumed, locale: Locale): void {
  const heading = translate("Assumed", locale);
  const lines = [...new Set(args.values.json ? [] : unclaimed), flags.join(" ")].filter(Boolean).map(printable);
  if (lines.length === 0) return;
  if (args.values.json) printError(`${heading}: ${lines[0]}`);
  else print(...(underHeading ? [] : ["", heading]), ...lines.map((line) => `  ${line}`));
}
