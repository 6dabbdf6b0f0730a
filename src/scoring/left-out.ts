// A field that was left out is asked for exactly when it would change the verdict or the money.

import { askFor } from "../input/fields.js";
import { ScoringError } from "../input/scoring-error.js";
import type { Seat } from "../tiles/wind.js";
import type { Result, Settlement, TickedResult } from "../types/result.js";

type Answer = Result | TickedResult | Settlement;

interface Tried<Option, Given> {
  option: Option;
  answer: Given;
}

function outcomeOf(answer: Answer | ScoringError): string {
  if (answer instanceof ScoringError) return answer.code;
  if ("reason" in answer) return answer.reason.code;
  return JSON.stringify(["total" in answer && answer.total, answer.net]);
}

/** How much an answer claims, beyond what it is paid for. */
function claimOf(answer: Answer | ScoringError): number {
  const score = "reason" in answer ? answer.score : answer;
  return score && "uncapped" in score ? score.uncapped + (score.fu ?? 0) : 0;
}

/**
 * Tries each thing that the field could have said, and calls `ask` unless all come to the same. It gives the one that
 * claims least, so that no result shows a pattern that only a guess earned.
 */
export function whichever<Option, Given extends Answer>(
  options: readonly Option[],
  answerFor: (option: Option) => Given,
  ask: () => never,
): Tried<Option, Given> {
  const attempt = (option: Option): Tried<Option, Given | ScoringError> => {
    try {
      return { option, answer: answerFor(option) };
    } catch (error) {
      if (error instanceof ScoringError) return { option, answer: error };
      throw error;
    }
  };
  const outcomes = new Set<string>();
  const tried = options.map((option) => {
    const each = attempt(option);
    return outcomes.add(outcomeOf(each.answer)).size > 1 ? ask() : each;
  });
  const { option, answer } = tried.reduce((least, next) =>
    claimOf(next.answer) < claimOf(least.answer) ? next : least,
  );
  if (answer instanceof ScoringError) throw answer;
  return { option, answer };
}

export function inAnyRound<Given extends Answer>(answerIn: (round: Seat) => Given): Tried<Seat, Given> {
  return whichever([0, 1, 2, 3], answerIn, () =>
    askFor("round", "round is missing, and here the answer depends on it. Give the round wind."),
  );
}
