// Says what can be true of a hand under one ruleset, with no tiles to look at.

import type { Rules } from "../compile/rules.js";
import { onceEach, remembered } from "../data/memo.js";
import type { Pattern } from "../types/pattern.js";
import { allOf, type Clue, NONE } from "./clue.js";
import { makeClueScope, type Place } from "./condition-clues.js";
import type { Budget } from "./fill.js";
import { holdsClue } from "./pattern-clues.js";
import type { ClueScope } from "./scope.js";
import { listWrittenGroups, looseClue, shapesClue } from "./shape-clues.js";
import { winClue } from "./situation-clues.js";
import { solve } from "./solve.js";
import { Stock } from "./stock.js";

/** For one question: about ten milliseconds. */
const MOST_STEPS = 50_000;
/** For a run of questions that grows with the ruleset or with the ticks. */
const MOST_STEPS_IN_ALL = 300_000;

function oneQuestion(): Budget {
  return { steps: MOST_STEPS };
}

/** An equal share for each of so many. */
export function shareAmong(askers: number): Budget {
  return { steps: MOST_STEPS_IN_ALL / askers };
}

/** Each answer errs only toward "it can". */
export class Reasoner {
  /** For conditions on a reading, and for those on melds and bonus tiles alone. */
  readonly scope: ClueScope;
  readonly meldScope: ClueScope;
  private readonly inAShape: Clue;
  private readonly ofEveryWin: Clue;
  private readonly ofPlay: Clue;
  private readonly holdsMemo = new Map<Pattern, Map<number, Clue>>();

  constructor(rules: Rules, stock: Stock, place: Place | undefined) {
    this.scope = makeClueScope(rules, stock, place, false);
    this.meldScope = makeClueScope(rules, stock, place, true);
    const { copies } = rules.supply;
    const bonus: Clue = { type: "copies", pieces: stock.bonus, most: (tile) => copies[tile] };
    const ruledOut = Object.values(rules.source.impossible ?? {}).map(({ when }) => this.meldScope.hits(when, NONE));
    this.inAShape = shapesClue(stock, rules);
    this.ofEveryWin = allOf([bonus, winClue(stock), ...ruledOut]);
    this.ofPlay = rules.card ? bonus : allOf([looseClue(stock, rules), bonus]);
  }

  holds(pattern: Pattern, times = 1): Clue {
    const byTimes = remembered(this.holdsMemo, pattern, () => new Map<number, Clue>());
    return remembered(byTimes, times, () => holdsClue(pattern, times, this.scope));
  }

  /** Whether a winning hand can meet them all. */
  canWin(...clues: Clue[]): boolean {
    return this.canWinWithin(oneQuestion(), ...clues);
  }

  /** The same, paid for from this budget. */
  canWinWithin(budget: Budget, ...clues: Clue[]): boolean {
    const allowed = Math.min(budget.steps, MOST_STEPS);
    const own = { steps: allowed };
    const can = solve([this.inAShape, ...clues, this.ofEveryWin], this.scope.stock, own);
    budget.steps -= allowed - own.steps;
    return can;
  }

  /** Whether they contradict each other as they stand, whatever the hand. That is far quicker to ask. */
  contradict(...clues: Clue[]): boolean {
    return !solve(clues, this.scope.stock, oneQuestion());
  }

  /** Whether a player's melds and bonus tiles can, during play. */
  canHold(...clues: Clue[]): boolean {
    return solve([...clues, this.ofPlay], this.scope.stock, oneQuestion());
  }
}

const stockOf: (rules: Rules) => Stock = onceEach((rules) => new Stock(rules.supply, listWrittenGroups(rules)));
const reasonersOf: (rules: Rules) => Map<number, Reasoner> = onceEach(() => new Map());

/** With no place, its answers hold for every seat and round. */
export function reasonerOf(rules: Rules, place?: Place): Reasoner {
  const key = place ? 4 * place.seat + place.round : -1;
  return remembered(reasonersOf(rules), key, () => new Reasoner(rules, stockOf(rules), place));
}

const FEW = 5;

/** The highest number from `least` to `most` that is possible, where all below a possible one are possible too. */
export function highest(least: number, most: number, isPossible: (count: number) => boolean): number {
  let [found, bound] = [least, most];
  while (found < bound) {
    // Most answers are small, and low numbers are the quickest to ask about.
    const next = found < FEW ? found + 1 : Math.ceil((found + bound) / 2);
    if (isPossible(next)) found = next;
    else bound = next - 1;
  }
  return found;
}
