// Ticks stand for a hand, so they must be ones that a hand can hold.

import type { Rules } from "../../compile/rules.js";
import { onceEach, remembered } from "../../data/memo.js";
import { impossible } from "../../hand/seats.js";
import { allOf, type Clue, NEVER } from "../../inference/clue.js";
import type { Budget } from "../../inference/fill.js";
import { outsideClue, setsLinkedBy } from "../../inference/pattern-clues.js";
import { highest, type Reasoner, reasonerOf, shareAmong } from "../../inference/reasoner.js";
import { MOST_TIMES } from "../../input/limits.js";
import { refuse } from "../../input/scoring-error.js";
import { quote } from "../../input/wording.js";
import { MOST_HITS } from "../../language/test.js";
import type { CompiledPattern } from "../../selection/pattern.js";
import type { Pattern } from "../../types/pattern.js";
import type { Why } from "../../types/reason.js";
import { copyNamed } from "../road/present.js";
import type { Tick } from "./ticks.js";

/** Comparing every two of 2,000 patterns would take minutes, so a form is told only of conflicts among the first. */
const MOST_COMPARED = 200;
/** Far more than any hand scores. More ticks than this are judged only all together. */
const MOST_PAIRED = 30;

/** With no loop, the links of one pool join a hand's sets fewer times than there are sets. */
function overfillsPool(ticks: readonly Tick[], { pools, setup }: Rules): boolean {
  const scoring = ticks.filter(({ pattern }) =>
    ticks.every((other) => other.pattern.replaces[pattern.index] !== "all"),
  );
  const joinsOf = ({ pattern, count }: Tick): number => count * ((setsLinkedBy(pattern.source) ?? 1) - 1);
  return pools.some((pool) => {
    const joins = scoring.reduce((sum, tick) => sum + (tick.pattern.pool === pool ? joinsOf(tick) : 0), 0);
    return joins >= Math.floor(setup.handSize / 3);
  });
}

/** All that the ticks say of the hand. They are the patterns as they score, so a hit that another covers is none of them. */
export function clueOfTicks(ticks: readonly Tick[], reasoner: Reasoner): Clue {
  const { scope } = reasoner;
  if (overfillsPool(ticks, scope.rules)) return NEVER;
  const paired = ticks.slice(0, MOST_PAIRED);
  const uncovered = paired.flatMap((winner) =>
    paired
      .filter(({ pattern }) => winner.pattern.replaces[pattern.index] === "within")
      .map(({ pattern, count }) => outsideClue(winner.pattern.source, winner.count, pattern.source, count, scope)),
  );
  return allOf([...ticks.map(({ pattern, count }) => reasoner.holds(pattern.source, count)), ...uncovered]);
}

const mostMemo: (rules: Rules) => Map<Pattern, number> = onceEach(() => new Map());

/** The most times that a pattern can score in one hand, and at least 1. */
export function mostTimes(pattern: Pattern, rules: Rules): number {
  if (pattern.each === undefined) return 1;
  return remembered(mostMemo(rules), pattern, () => {
    const reasoner = reasonerOf(rules);
    const bound = rules.patterns.find(({ source }) => source === pattern)?.mostHits ?? MOST_HITS;
    const budget = shareAmong(rules.source.patterns.filter(({ each }) => each !== undefined).length || 1);
    const isPossible = (times: number): boolean =>
      budget.steps < 0 || reasoner.canWinWithin(budget, reasoner.holds(pattern, times));
    return highest(1, Math.min(bound, MOST_TIMES), isPossible);
  });
}

interface Comparison {
  /** No hand scores both, in any seat, round or circumstances. */
  conflicts: boolean;
  /** What it cost to find out. It is charged each time, so that no answer depends on what was asked before. */
  steps: number;
}

const comparisonMemo: (rules: Rules) => Map<string, Comparison> = onceEach(() => new Map());

function compare(a: CompiledPattern, b: CompiledPattern, rules: Rules): Comparison {
  const pair = (a.index < b.index ? [a, b] : [b, a]).map((pattern) => ({ pattern, count: 1 }));
  return remembered(comparisonMemo(rules), pair.map(({ pattern }) => pattern.index).join(), () => {
    const reasoner = reasonerOf(rules);
    const budget = shareAmong(1);
    const before = budget.steps;
    return { conflicts: !reasoner.canWinWithin(budget, clueOfTicks(pair, reasoner)), steps: before - budget.steps };
  });
}

/** Once the budget is spent, no more pairs are compared. */
function areInConflict(a: CompiledPattern, b: CompiledPattern, budget: Budget, rules: Rules): boolean {
  if (budget.steps < 0) return false;
  const { conflicts, steps } = compare(a, b, rules);
  budget.steps -= steps;
  return conflicts;
}

/** The patterns that cannot be ticked with this one. A hand is only one line of a card. */
export function listConflicts(pattern: CompiledPattern, rules: Rules): CompiledPattern[] {
  const isLine = ({ source }: CompiledPattern): boolean => source.line !== undefined;
  // A list holds several times the pairs of a real hand's ticks.
  const budget = { steps: 3 * shareAmong(1).steps };
  const conflicts = (other: CompiledPattern): boolean =>
    (isLine(pattern) && isLine(other)) ||
    (Math.max(pattern.index, other.index) < MOST_COMPARED && areInConflict(pattern, other, budget, rules));
  return rules.patterns.filter((other) => other !== pattern && conflicts(other));
}

export function refuseTicks(
  why: Why<"impossible-context">,
  ticks: readonly Tick[],
  message: (ids: string) => string,
): never {
  const patterns = ticks.map(({ pattern }) => pattern.id);
  const ids = ticks.map(({ pattern, count }) => quote(pattern.id) + (count > 1 ? ` ${count} times` : "")).join(" and ");
  return refuse("impossible-context", message(ids), {
    field: "patterns",
    why,
    patterns,
    patternNames: ticks.map(({ pattern }) => copyNamed(pattern)),
  });
}

function refuseConflict(ticks: readonly Tick[]): never {
  return refuseTicks("ticks-conflict", ticks, (ids) => `No hand scores ${ids} together. Take one out.`);
}

/** Throws unless some hand that is won in these circumstances scores all the ticks. */
export function checkTicks(ticks: readonly Tick[], circumstances: Clue, reasoner: Reasoner): void {
  const { rules } = reasoner.scope;
  for (const tick of ticks) {
    const most = tick.count > 1 ? mostTimes(tick.pattern.source, rules) : 1;
    if (tick.count > most)
      refuseTicks("too-many-times", [tick], (ids) => `No hand scores ${ids}. The most is ${most}.`);
  }
  const paired = ticks.slice(0, MOST_PAIRED);
  const budget = shareAmong(1);
  paired.forEach((tick, place) => {
    const other = paired.slice(place + 1).find(({ pattern }) => areInConflict(tick.pattern, pattern, budget, rules));
    if (other) refuseConflict([tick, other]);
  });
  const fit = (some: readonly Tick[]): boolean => reasoner.canWin(circumstances, clueOfTicks(some, reasoner));
  if (fit(ticks)) return;
  // Only those that are needed for the contradiction are named.
  const culprits = paired.reduce((kept, tick) => {
    const rest = kept.filter((other) => other !== tick);
    return fit(rest) ? kept : rest;
  }, ticks);
  if (culprits.length > 1) refuseConflict(culprits);
  if (culprits.length === 0)
    impossible(
      "closed",
      "needs-closed-hand",
      "No hand can be won so. A player who has declared ready needs a closed hand.",
    );
  refuseTicks(
    "against-circumstances",
    culprits,
    (ids) => `No hand that is won so scores ${ids}. Check the seats, the round, from and closed, or take it out.`,
  );
}
