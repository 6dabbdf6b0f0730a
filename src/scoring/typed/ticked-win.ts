// The road from ticked patterns to their result.

import type { Rules } from "../../compile/rules.js";
import { checkParties } from "../../hand/seats.js";
import type { Table } from "../../hand/table.js";
import { askFor, type Fields, isLeftOut, readFlag } from "../../input/fields.js";
import { refuse } from "../../input/scoring-error.js";
import { quote } from "../../input/wording.js";
import type { Tally } from "../../selection/select.js";
import { isSetPiece } from "../../shapes/card/expand.js";
import type { Seat } from "../../tiles/wind.js";
import type { Score, TickedResult } from "../../types/result.js";
import { inAnyRound, whichever } from "../left-out.js";
import { rewardsNoJoker } from "../road/candidates.js";
import { addPricing, presentPatterns, presentReplaced } from "../road/present.js";
import { liableTotalOf } from "../road/price.js";
import { belowMinimum } from "../road/reasons.js";
import { deduce } from "./deduce.js";
import { judgeFu } from "./judge-fu.js";
import { tallyTicks, tallyWithFallback } from "./tally.js";
import { inSelectionOrder, readTicks, type Tick } from "./ticks.js";
import { agreedFu, readTyped, settleTyped, type Typed } from "./typed.js";

export interface Ticked extends Typed {
  ticks: readonly Tick[];
  closed: boolean | undefined;
  /** The winner is known to have declared ready. */
  ready: boolean;
}

export function readTicked(fields: Fields, table: Table, from: Seat, rules: Rules): Ticked {
  return {
    ...readTyped(fields, table, from),
    ticks: readTicks(fields.patterns, rules),
    closed: isLeftOut(fields.closed) ? undefined : readFlag(fields.closed, "closed"),
    ready: false,
  };
}

function askForClosed({ pattern }: Tick): never {
  return askFor(
    "closed",
    `closed is missing, and the value of ${quote(pattern.id)} depends on it. Give true or false.`,
  );
}

function findTwoValued(ticks: readonly Tick[]): Tick | undefined {
  return ticks.find(({ pattern: { open, source } }) => typeof open === "number" && open !== source.value);
}

function checkOpenAllowed({ ticks, closed }: Ticked): void {
  const { id } = ticks.find(({ pattern }) => pattern.open === false)?.pattern ?? {};
  if (id === undefined || closed !== false) return;
  const message = `${quote(id)} needs a closed hand, but closed is false. Change one or the other.`;
  refuse("impossible-context", message, { field: "closed", why: "needs-closed-hand", patterns: [id] });
}

/** Undefined where no card is played. */
function isJokerless({ ticks, jokerless }: Ticked, rules: Rules): boolean | undefined {
  if (!rules.card) return undefined;
  const [{ pattern }] = ticks;
  const place = rules.lines.indexOf(pattern);
  const hasSet = (): boolean =>
    rules.card?.targets.find(({ line }) => line === place)?.pieces.some(isSetPiece) === true;
  return jokerless && rewardsNoJoker(pattern.source, hasSet(), rules);
}

function present(tally: Tally, fu: number | undefined, ticked: Ticked, rules: Rules): TickedResult {
  const { total, uncapped, multiplier } = tally;
  const jokerless = isJokerless(ticked, rules);
  const score: Omit<Score, "reading"> = {
    unit: rules.unit,
    total,
    uncapped,
    patterns: presentPatterns(tally.matches),
    replaced: presentReplaced(tally),
  };
  addPricing(score, tally, fu, jokerless, rules);
  if (!tally.legal) return { valid: false, ruleset: rules.id, reason: belowMinimum(tally, rules), score };
  const covered = rules.liability.all.map(({ covers }) => covers);
  const liableTotal = liableTotalOf(tally, covered, rules);
  const worth = { total, fu: fu ?? 0, multiplier, jokerless: jokerless === true, liableTotal };
  return { valid: true, ruleset: rules.id, ...score, ...settleTyped(worth, ticked, rules), assumed: [] };
}

function scoreAsWritten(ticked: Ticked, rules: Rules): TickedResult {
  const { ticks, table, closed } = ticked;
  const twoValued = findTwoValued(ticks);
  if (twoValued && closed === undefined) askForClosed(twoValued);
  const tally = tallyTicks(ticks, table, closed === false, rules);
  return present(tally, agreedFu(ticked, tally.total, rules), ticked, rules);
}

function scoreInItsRound(ticked: Ticked, rules: Rules): TickedResult {
  const { added, closed, fuRanges } = deduce(ticked.ticks, ticked, rules);
  const ticks = inSelectionOrder([...ticked.ticks, ...added.map((pattern) => ({ pattern, count: 1 }))]);
  const twoValued = closed === undefined && findTwoValued(ticks);
  if (twoValued) {
    const scoreIf = (isClosed: boolean): TickedResult => scoreInItsRound({ ...ticked, closed: isClosed }, rules);
    return whichever([true, false], scoreIf, () => askForClosed(twoValued)).answer;
  }
  const tally = tallyWithFallback(ticks, ticked.table, closed === false, rules);
  // A hand that is not paid needs no fu.
  const fu = tally.legal || ticked.fu !== undefined ? judgeFu(ticked.fu, tally.total, fuRanges, rules) : undefined;
  return present(tally, fu, ticked, rules);
}

/** A hand below the minimum is a result. Any other fault is thrown. */
export function scoreTicked(ticked: Ticked, rules: Rules): TickedResult {
  const { table } = ticked;
  checkParties(table, ticked.from, rules.setup.seats);
  checkOpenAllowed(ticked);
  if (table.agreed) return scoreAsWritten(ticked, rules);
  if (table.roundGiven || !rules.usesRound) return scoreInItsRound(ticked, rules);
  return inAnyRound((round) => scoreInItsRound({ ...ticked, table: { ...table, round } }, rules)).answer;
}
