// Says what can be true of a hand under one ruleset, with no tiles to look at.

import type { Rules } from "../compile/rules.js";
import type { Pattern } from "../format/pattern.js";
import { allOf, type Clue, NONE } from "./clue.js";
import { makeClueScope, type Place } from "./condition-clues.js";
import { onceEach, remembered } from "./memo.js";
import { holdsClue } from "./pattern-clues.js";
import type { ClueScope } from "./scope.js";
import { listWrittenGroups, looseClue, shapesClue } from "./shape-clues.js";
import { winClue } from "./situation-clues.js";
import { solve } from "./solve.js";
import { Stock } from "./stock.js";

/** For one question: a few milliseconds. */
const MOST_STEPS = 3000;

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
    return solve([this.inAShape, ...clues, this.ofEveryWin], this.scope.stock, { steps: MOST_STEPS });
  }

  /** Whether a player's melds and bonus tiles can, during play. */
  canHold(...clues: Clue[]): boolean {
    return solve([...clues, this.ofPlay], this.scope.stock, { steps: MOST_STEPS });
  }
}

const stockOf: (rules: Rules) => Stock = onceEach((rules) => new Stock(rules.supply, listWrittenGroups(rules)));
const reasonersOf: (rules: Rules) => Map<number, Reasoner> = onceEach(() => new Map());

/** With no place, its answers hold for every seat and round. */
export function reasonerOf(rules: Rules, place?: Place): Reasoner {
  const key = place ? 4 * place.seat + place.round : -1;
  return remembered(reasonersOf(rules), key, () => new Reasoner(rules, stockOf(rules), place));
}

/** The highest number from `least` to `most` that is possible, where all below a possible one are possible too. */
export function highest(least: number, most: number, isPossible: (count: number) => boolean): number {
  let found = least;
  while (found < most && isPossible(found + 1)) found++;
  return found;
}
