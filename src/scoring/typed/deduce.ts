// What follows from some ticks and the circumstances in which the hand was won.

import type { Rules } from "../../compile/rules.js";
import { bringsShape } from "../../compile/shapes.js";
import { onceEach, remembered } from "../../data/memo.js";
import { AT_LEAST_ONE } from "../../hand/features/guard.js";
import type { Table } from "../../hand/table.js";
import { ALWAYS, allOf, type Clue, exactly, flag, number } from "../../inference/clue.js";
import { shapeIs } from "../../inference/condition-clues.js";
import { failsClue } from "../../inference/pattern-clues.js";
import { type Reasoner, reasonerOf, shareAmong } from "../../inference/reasoner.js";
import { closedClue } from "../../inference/situation-clues.js";
import type { CompiledPattern } from "../../selection/pattern.js";
import { NO_SEAT, type Seat } from "../../tiles/wind.js";
import { type Circumstantial, circumstantialOf } from "./automatic.js";
import { type FuRange, listFuRanges } from "./fu-range.js";
import { checkTicks, clueOfTicks } from "./tick-checks.js";
import type { Tick } from "./ticks.js";

/** All that is known of a win besides its patterns. */
interface Setting {
  table: Table;
  from: Seat;
  closed: boolean | undefined;
  /** The winner is known to have declared ready. */
  ready: boolean;
}

interface Deduced {
  /** The patterns that are sure to hold, though they were not ticked. */
  added: readonly CompiledPattern[];
  /** Undefined if the hand could be either. */
  closed: boolean | undefined;
  fuRanges: () => readonly FuRange[];
}

function clueOfCircumstances({ table, from, closed, ready }: Setting, { scope }: Reasoner): Clue {
  return allOf([
    flag("self-drawn", from === NO_SEAT),
    flag("dealer-wins", table.seat === table.dealer),
    flag("dealer-discarded", from === table.dealer),
    number("round", exactly(table.round)),
    number("dealer-streak", exactly(table.dealerStreak)),
    closed === undefined ? ALWAYS : closedClue(closed, scope.stock),
    ready && !scope.rules.card ? scope.hits("declared-ready", AT_LEAST_ONE) : ALWAYS,
  ]);
}

/** The patterns that the hand may hold: the ticks, and those that go unticked because one of these replaces them. */
function withReplaced(ticks: readonly Tick[], { patterns }: Rules): Set<CompiledPattern> {
  const held = new Set(ticks.map(({ pattern }) => pattern));
  // A set's iterator also visits what is added on the way.
  for (const { replaces } of held) for (const other of patterns) if (replaces[other.index]) held.add(other);
  return held;
}

/** A hand in a special shape has a tick for it, unless a pattern that scores by itself hides that. */
function clueOfShape(held: ReadonlySet<CompiledPattern>, rules: Rules): Clue {
  const patterns = [...held];
  if (patterns.some(({ alone, displaces }) => alone || displaces)) return ALWAYS;
  return shapeIs(
    (shape) => shape === rules.shapes[0] || patterns.some(({ source }) => bringsShape(source, shape)),
    rules,
  );
}

function listAdded(
  ticks: readonly Tick[],
  held: Set<CompiledPattern>,
  { given, known }: { given: Clue; known: Clue },
  reasoner: Reasoner,
): CompiledPattern[] {
  const isTicked = (pattern: CompiledPattern): boolean => ticks.some((tick) => tick.pattern === pattern);
  const circumstantial = circumstantialOf(reasoner.scope.rules);
  const mayHoldMemo = new Map<CompiledPattern, boolean>();
  const mayHold = (pattern: CompiledPattern): boolean =>
    held.has(pattern) &&
    remembered(mayHoldMemo, pattern, () =>
      reasoner.canWinWithin(shareAmong(held.size), known, reasoner.holds(pattern.source)),
    );
  // The circumstances alone come first, so that what they decide is added however hard the ticks are to reason about.
  const cannotFail = (fails: Clue): boolean =>
    reasoner.contradict(given, fails) || !reasoner.canWinWithin(shareAmong(circumstantial.length), known, fails);
  const isSure = ({ pattern, conditions, unless }: Circumstantial): boolean =>
    !isTicked(pattern) && !unless.some(mayHold) && cannotFail(failsClue(pattern.source, conditions, reasoner.scope));
  const sure = circumstantial.filter(isSure).map(({ pattern }) => pattern);
  // A pattern replaces others even when it is replaced itself, and so is not among the ticks.
  const unseen = [...held].filter((pattern) => !isTicked(pattern) && !sure.includes(pattern));
  return sure.filter(({ index }) => !unseen.some((other) => other.replaces[index] === "all" && mayHold(other)));
}

function deduceAfresh(ticks: readonly Tick[], circumstances: Setting, rules: Rules): Deduced {
  const reasoner = reasonerOf(rules, circumstances.table);
  const given = clueOfCircumstances(circumstances, reasoner);
  checkTicks(ticks, given, reasoner);
  const held = withReplaced(ticks, rules);
  const certain = allOf([given, clueOfTicks(ticks, reasoner)]);
  const inItsShape = allOf([clueOfShape(held, rules), certain]);
  // The pattern of the hand's shape may have been forgotten, and then the ticks fit no shape that they name.
  const known = reasoner.canWin(inItsShape) ? inItsShape : certain;
  const can = (isClosed: boolean): boolean => reasoner.canWin(known, closedClue(isClosed, reasoner.scope.stock));
  let fuMemo: readonly FuRange[] | undefined;
  return {
    added: listAdded(ticks, held, { given, known }, reasoner),
    closed: circumstances.closed ?? (can(false) ? (can(true) ? undefined : false) : true),
    fuRanges() {
      fuMemo ??= listFuRanges(known, reasoner);
      return fuMemo;
    },
  };
}

const deducedMemo: (rules: Rules) => Map<string, Deduced> = onceEach(() => new Map());

/** Throws `impossible-context` for ticks that no hand has in these circumstances. */
export function deduce(ticks: readonly Tick[], circumstances: Setting, rules: Rules): Deduced {
  const { table, from, closed, ready } = circumstances;
  const { seat, round, dealer, dealerStreak } = table;
  const source = from === NO_SEAT ? "wall" : from === dealer;
  const counts = ticks.map(({ pattern, count }) => `${pattern.index}x${count}`);
  const key = [seat, round, seat === dealer, dealerStreak, source, closed, ready, counts].join();
  return remembered(deducedMemo(rules), key, () => deduceAfresh(ticks, circumstances, rules));
}
