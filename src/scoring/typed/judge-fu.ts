// Whether the fu that a player typed can be those of the hand.

import type { Rules } from "../../compile/rules.js";
import { impossible } from "../../hand/seats.js";
import { askFor } from "../../input/fields.js";
import { roundFu } from "../../selection/fu.js";
import { type FuRange, fuRangesOf } from "./fu-range.js";

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

export function askForFu(total: number): never {
  return askFor("fu", `fu is missing, and a total of ${total} is priced by it. Give the hand's fu.`);
}

/** The rounded fu of a win that came with no tiles: as typed, or else the only fu that it can have, if the price needs them. */
export function judgeFu(
  typed: number | undefined,
  total: number,
  rangesOfHand: () => readonly FuRange[],
  rules: Rules,
): number | undefined {
  const table = rules.source.fu;
  if (!table) return undefined;
  const isPriced = rules.prices.timesFu && !rules.prices.tierOf(total, 0);
  if (typed === undefined && !isPriced) return undefined;
  // Where the fu change nothing, the patterns that would tell the hand's shape may have given way to others.
  const ranges = (isPriced ? rangesOfHand() : fuRangesOf(rules)).filter(({ leastTotal }) => leastTotal <= total);
  if (typed === undefined) {
    const ends = new Set(ranges.flatMap(({ least, most }) => [roundFu(least, table), roundFu(most, table)]));
    return ends.size === 1 ? [...ends][0] : askForFu(total);
  }
  const fu = roundFu(typed, table);
  const fits = ({ least, most, values, leastTotalAt }: FuRange): boolean =>
    typed >= least &&
    fu <= roundFu(most, table) &&
    // A sum that is never rounded must be one that the parts can come to.
    (!table.unrounded?.includes(typed) || typed % values.reduce(greatestDivisor, 0) === 0) &&
    leastTotalAt(fu) <= total;
  if (!ranges.some(fits))
    impossible("fu", "no-such-fu", `No such hand has ${typed} fu. Count them again, and check its patterns.`);
  return fu;
}
