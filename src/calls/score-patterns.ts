// A win that is known only by the patterns that a player ticked.

import type { Rules } from "../compile/rules.js";
import { rulesOf } from "../compile/rules-of.js";
import { ScoringError } from "../errors/scoring-error.js";
import { quote } from "../errors/wording.js";
import type { PatternCounts } from "../format/game.js";
import type { Refusal, Score, TickedResult } from "../format/result.js";
import type { Ruleset } from "../format/ruleset.js";
import { badField, isLeftOut, readFlag, readObject } from "../hand/fields.js";
import type { Context } from "../hand/read.js";
import { checkParties, impossible } from "../hand/seats.js";
import { NO_HITS } from "../language/hits.js";
import { rewardsNoJoker } from "../pipeline/candidates.js";
import { addPricing, presentPatterns, presentReplaced } from "../pipeline/present.js";
import { belowMinimum } from "../pipeline/reasons.js";
import { liableTotalOf, refusalFor } from "../pipeline/score.js";
import { makeMatch } from "../selection/pattern.js";
import { isPoorEnough, select, type Tally, withFallback } from "../selection/select.js";
import { isSetPiece } from "../shapes/card/expand.js";
import {
  checkFuGiven,
  readTypedContext,
  settleTyped,
  TYPED_CONTEXT_FIELDS,
  type TypedContext,
  type TypedWin,
} from "./settle.js";
import { readTicks, type Tick } from "./ticks.js";

/** A win that is known only by its patterns. */
export interface TickedWin extends Omit<TypedWin, "total" | "multiplier"> {
  /** All that the hand made. Nothing is ticked for you, not even a pattern that always holds. */
  patterns: PatternCounts;
  /** The hand has no claimed meld. It is needed when a ticked pattern is worth less in an open hand. */
  closed?: boolean;
}

interface Ticked {
  ticks: readonly Tick[];
  typed: TypedContext;
  closed: boolean | undefined;
}

const FIELDS: ReadonlySet<string> = new Set<keyof TickedWin>(["patterns", ...TYPED_CONTEXT_FIELDS, "closed"]);

/** Throws only a `ScoringError`, even for an object whose getters throw. */
function readTicked(win: unknown, rules: Rules): Ticked {
  try {
    const fields = readObject(win, "win", FIELDS);
    return {
      ticks: readTicks(fields.patterns, rules),
      typed: readTypedContext(fields, rules),
      closed: isLeftOut(fields.closed) ? undefined : readFlag(fields.closed, "closed"),
    };
  } catch (error) {
    if (error instanceof ScoringError) throw error;
    return badField("win", "The win cannot be read. Give it as plain data.");
  }
}

function checkClosedGiven({ ticks, closed }: Ticked): void {
  const twoValued = ticks.find(({ pattern: { open, source } }) => open !== undefined && open !== source.value);
  if (twoValued && closed === undefined) {
    const id = quote(twoValued.pattern.id);
    badField("closed", `closed is missing, and the value of ${id} depends on it. Give true or false.`);
  }
}

function checkOpenAllowed({ ticks, closed }: Ticked): void {
  const closedOnly = ticks.find(({ pattern }) => pattern.source.open === false);
  if (closedOnly && closed === false) {
    const id = quote(closedOnly.pattern.id);
    impossible(
      "closed",
      "needs-closed-hand",
      `${id} needs a closed hand, but closed is false. Change one or the other.`,
    );
  }
}

function tallyTicks(ticks: readonly Tick[], context: Context, isOpen: boolean, rules: Rules): Tally {
  const matches = ticks.map(({ pattern, count }) => makeMatch(pattern, NO_HITS, count, context, isOpen));
  const ordinary = matches.filter(({ pattern }) => !pattern.source.fallback);
  const tally = select(ordinary, rules, context.round);
  const fallback = matches.find(({ pattern: { source } }) => source.fallback && isPoorEnough(tally, source.fallback));
  return fallback ? withFallback(tally, fallback, rules) : tally;
}

/** Undefined where no card is played. */
function isJokerless({ ticks, typed }: Ticked, rules: Rules): boolean | undefined {
  if (!rules.card) return undefined;
  const [{ pattern }] = ticks;
  const place = rules.lines.indexOf(pattern);
  const hasSet = (): boolean =>
    rules.card?.targets.find(({ line }) => line === place)?.pieces.some(isSetPiece) === true;
  return typed.jokerless && rewardsNoJoker(pattern.source, hasSet(), rules);
}

function scoreTicked(ticked: Ticked, rules: Rules): TickedResult {
  const { ticks, typed, closed } = ticked;
  const { context } = typed;
  checkClosedGiven(ticked);
  const tally = tallyTicks(ticks, context, closed === false, rules);
  const { total, uncapped, multiplier } = tally;
  checkFuGiven(total, typed, rules);
  checkParties(context, typed.from, rules.setup.seats);
  checkOpenAllowed(ticked);
  const jokerless = isJokerless(ticked, rules);
  const score: Omit<Score, "reading"> = {
    unit: rules.unit,
    total,
    uncapped,
    patterns: presentPatterns(tally.matches),
    replaced: presentReplaced(tally),
  };
  addPricing(score, tally, typed.fu, jokerless, rules);
  if (!tally.legal) return { valid: false, ruleset: rules.id, reason: belowMinimum(tally, rules), score };
  const liableTotal = liableTotalOf(
    tally,
    rules.liability.all.map(({ covers }) => covers),
    rules,
  );
  return {
    valid: true,
    ruleset: rules.id,
    ...score,
    ...settleTyped({ total, multiplier, liableTotal }, { ...typed, jokerless: jokerless === true }, rules),
    assumed: context.roundAssumed && rules.usesRound ? ["round"] : [],
  };
}

export function scorePatternsUnder(win: unknown, rules: Rules): TickedResult {
  try {
    return scoreTicked(readTicked(win, rules), rules);
  } catch (error) {
    return refusalFor(error, rules.id) as Refusal<string, true>;
  }
}

/**
 * Scores a win from the patterns that a player ticked, with no tiles. Whether they can occur together is not judged.
 * It never throws because of its first argument.
 */
export function scorePatterns<PatternId extends string = string>(
  win: TickedWin,
  ruleset: Ruleset<PatternId>,
): TickedResult<PatternId> {
  return scorePatternsUnder(win, rulesOf(ruleset));
}
