import type { Tally } from "./tally.js";

/**
 * Settles a tie by the patterns alone, preferring the one that the ruleset lists first. The order in which readings
 * were found would do for the order of tiles, but it changes when the suits are renamed.
 */
function compareRows(a: Tally, b: Tally): number {
  for (let place = 0; place < a.held.length && place < b.held.length; place++) {
    const order = a.held[place].row.index - b.held[place].row.index || b.held[place].count - a.held[place].count;
    if (order !== 0) return order;
  }
  return a.held.length - b.held.length;
}

/** Below zero if `a` is the more valuable reading, legal or not. */
export function compareValue(a: Tally, b: Tally): number {
  return b.total - a.total || Number(b.alone) - Number(a.alone) || b.uncapped - a.uncapped || compareRows(a, b);
}

/** Below zero if `a` is to be chosen: a legal reading first, and of the others the nearest to the minimum. */
export function compareStanding(a: Tally, b: Tally): number {
  if (a.legal !== b.legal) return a.legal ? -1 : 1;
  return a.legal ? 0 : b.qualifying - a.qualifying;
}
