// How often one hand can earn an instant payment. That follows from its condition, since its id proves nothing.

import type { Rules } from "../compile/rules.js";
import { onceEach, remembered } from "../data/memo.js";
import { impossible } from "../hand/seats.js";
import { atLeast, type Clue, count, NONE } from "../inference/clue.js";
import { highest, reasonerOf } from "../inference/reasoner.js";
import { quote } from "../input/wording.js";
import type { CompiledInstant } from "../payments/instant.js";

/** So many of one instant payment, to one player. */
export interface Earned {
  rule: CompiledInstant;
  count: number;
}

const answersOf: (rules: Rules) => Map<string, boolean> = onceEach(() => new Map());

function canEarn(earned: readonly Earned[], rules: Rules, withoutKong = false): boolean {
  const key = `${withoutKong} ${earned.map((each) => `${rules.instant.indexOf(each.rule)}x${each.count}`)}`;
  return remembered(answersOf(rules), key, () => {
    const reasoner = reasonerOf(rules);
    const { hits, stock } = reasoner.meldScope;
    const clues = earned.map((each): Clue => hits(each.rule.source.each, atLeast(each.count)));
    return reasoner.canHold(...clues, ...(withoutKong ? [count(stock.passing({ kind: "kong" }), NONE)] : []));
  });
}

/** Whether only a player with a kong can earn it. */
export function needsKong(rule: CompiledInstant, rules: Rules): boolean {
  return !canEarn([{ rule, count: 1 }], rules, true);
}

export function mostEarned(rule: CompiledInstant, rules: Rules): number {
  return highest(0, rule.each.mostHits, (times) => canEarn([{ rule, count: times }], rules));
}

/** Throws unless one player could earn this as well, in the same hand. */
export function checkEarned({ rule, count: added }: Earned, before: readonly Earned[], rules: Rules): void {
  if (added === 0) return;
  const sumOf = (wanted: CompiledInstant): Earned => ({
    rule: wanted,
    count: before.reduce((sum, each) => sum + (each.rule === wanted ? each.count : 0), wanted === rule ? added : 0),
  });
  // A kong stays a kong, so those of every kind are held at once. A pung may since have become one.
  const together = needsKong(rule, rules) ? rules.instant.filter((other) => needsKong(other, rules)) : [rule];
  const { count: times } = sumOf(rule);
  if (times <= rule.each.mostHits && canEarn(together.map(sumOf), rules)) return;
  const message = `No player can earn ${quote(rule.id)} that often in one hand, with what they have earned already.`;
  impossible("count", "too-many-times", message);
}
