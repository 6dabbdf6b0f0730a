// The road from a typed total to its money. Only what some win could be worth is paid.

import type { Rules } from "../../compile/rules.js";
import { checkParties, impossible } from "../../hand/seats.js";
import { namedLiable, type Table } from "../../hand/table.js";
import { askFor, type Fields, isLeftOut, readWhole } from "../../input/fields.js";
import { refuse, ScoringError } from "../../input/scoring-error.js";
import { unitFor } from "../../input/wording.js";
import { NO_HITS } from "../../language/hits.js";
import { type CompiledPattern, makeMatch } from "../../selection/pattern.js";
import { capped } from "../../selection/select.js";
import { NO_SEAT, type Seat } from "../../tiles/wind.js";
import type { Settlement } from "../../types/result.js";
import { inAnyRound, whichever } from "../left-out.js";
import { deduce } from "./deduce.js";
import { fuRangesAt } from "./fu-range.js";
import { judgeFu } from "./judge-fu.js";
import { tallyTicks } from "./tally.js";
import { inSelectionOrder } from "./ticks.js";
import { agreedFu, readTyped, settleTyped, type Typed } from "./typed.js";

export interface TypedTotal extends Typed {
  total: number;
  multiplier: number;
  liableTotal: number | undefined;
}

/** A ruleset whose patterns have more different sums than this is searched no further. */
const MOST_SUMS = 1000;

export function readTypedTotal(fields: Fields, table: Table, from: Seat): TypedTotal {
  // Adding keys to a spread object is slow enough to take a tenth of a long game's time.
  const { fu, jokerless } = readTyped(fields, table, from);
  return {
    table,
    from,
    fu,
    jokerless,
    total: readWhole(fields.total, "total"),
    multiplier: isLeftOut(fields.multiplier) ? 1 : readWhole(fields.multiplier, "multiplier", 1),
    liableTotal: isLeftOut(fields.liableTotal) ? undefined : readWhole(fields.liableTotal, "liableTotal", 1),
  };
}

/** All that a pattern can add to a hand's total. */
function listPoints(pattern: CompiledPattern, table: Table): number[] {
  const values = new Set([false, true].map((isOpen) => makeMatch(pattern, NO_HITS, 1, table, isOpen).value));
  return [...values].flatMap((value) => Array.from({ length: pattern.mostHits }, (_, more) => value * (more + 1)));
}

/** Each sum up to `most` that some of the patterns make, with the highest value among them. */
function listSums(patterns: readonly CompiledPattern[], most: number, table: Table): Map<number, number> {
  const sums = new Map([[0, 0]]);
  for (const pattern of patterns) {
    for (const [sum, best] of sums.size < MOST_SUMS ? [...sums] : []) {
      for (const points of listPoints(pattern, table)) {
        if (sum + points <= most) sums.set(sum + points, Math.max(sums.get(sum + points) ?? 0, best, points));
      }
    }
  }
  return sums;
}

/** A total passes the cap only as one that the displacing patterns make. Where those score alone, the best of them is all. */
function capTotal(total: number, table: Table, { cap, patterns }: Rules): number {
  if (cap === undefined || total <= cap) return total;
  const displacing = patterns.filter(({ displaces }) => displaces);
  const adding = displacing.filter(({ alone }) => !alone);
  if (listSums(adding, total, table).has(total)) return total;
  return Math.max(cap, listSums(displacing, total, table).get(total) ?? 0);
}

/** What a hand is worth that has this pattern and no other tiles of note, or Infinity if it cannot be won so. */
function leastWith(pattern: CompiledPattern, { table, from }: Typed, rules: Rules): number {
  try {
    const { added } = deduce([{ pattern, count: 1 }], { table, from, closed: undefined, ready: false }, rules);
    const ticks = inSelectionOrder([pattern, ...added].map((each) => ({ pattern: each, count: 1 })));
    return Math.min(...[false, true].map((isOpen) => tallyTicks(ticks, table, isOpen, rules).total));
  } catch (error) {
    if (error instanceof ScoringError) return Infinity;
    throw error;
  }
}

/** The cap does not lower what counts toward the minimum, and some patterns need none. */
function checkMinimum(total: number, typed: Typed, rules: Rules): void {
  const need = rules.minimumByRound[typed.table.round];
  const needsNone = ({ qualifies, source: { fallback } }: CompiledPattern): boolean =>
    qualifies === "outright" || (fallback !== undefined && !fallback.needsMinimum);
  if (total >= capped(need, rules.cap)) return;
  if (rules.patterns.some((pattern) => needsNone(pattern) && leastWith(pattern, typed, rules) <= total)) return;
  const message = `A total of ${total} is below the ${need} ${unitFor(need, rules.printableUnit)} that a win needs. To pay it all the same, give agreed.`;
  refuse("below-minimum", message, { field: "total", have: total, need });
}

/** Each part of the total that a liable player could be answering for, the whole among them. */
function listLiableParts(total: number, table: Table, { liability, patterns }: Rules): number[] {
  const covered = patterns.filter(({ id, alone }) => !alone && liability.all.some(({ covers }) => covers === id));
  const others = patterns.filter((pattern) => pattern.displaces && !pattern.alone);
  const rests = listSums(others, total, table);
  // A displacing pattern scores only beside others like it.
  const isPart = (part: number): boolean => rests.has(total - part) || covered.some(({ displaces }) => !displaces);
  return [total, ...[...listSums(covered, total - 1, table).keys()].filter((part) => part > 0 && isPart(part))];
}

function settleInItsRound(typed: TypedTotal, rules: Rules): Settlement {
  const { table, multiplier, jokerless, liableTotal } = typed;
  const total = capTotal(typed.total, table, rules);
  checkMinimum(total, typed, rules);
  const fu = judgeFu(typed.fu, total, () => fuRangesAt(table, typed.from === NO_SEAT, rules), rules) ?? 0;
  const settleFor = (part: number): Settlement =>
    settleTyped({ total, fu, multiplier, jokerless, liableTotal: part }, typed, rules);
  if (!rules.prices.partialLiability || namedLiable(table).length === 0) return settleFor(total);
  const parts = listLiableParts(total, table, rules);
  if (liableTotal === undefined) {
    const message =
      "liableTotal is missing, and the liable player may answer for only a part. Give that part of the total.";
    return whichever(parts, settleFor, () => askFor("liableTotal", message)).answer;
  }
  if (liableTotal > typed.total || !parts.includes(Math.min(liableTotal, total))) {
    const message = `liableTotal is ${liableTotal}, but of this total a player can be liable for ${parts.join(" or ")}.`;
    impossible("liableTotal", "no-such-part", message);
  }
  return settleFor(Math.min(liableTotal, total));
}

function settleAsWritten(typed: TypedTotal, rules: Rules): Settlement {
  const { multiplier, jokerless } = typed;
  // Where some patterns pass the cap, a total above it may be theirs.
  const total = rules.passesCap ? typed.total : capped(typed.total, rules.cap);
  const liableTotal = Math.min(typed.liableTotal ?? total, total);
  return settleTyped(
    { total, fu: agreedFu(typed, total, rules) ?? 0, multiplier, jokerless, liableTotal },
    typed,
    rules,
  );
}

export function settleTotal(typed: TypedTotal, rules: Rules): Settlement {
  const { table } = typed;
  checkParties(table, typed.from, rules.setup.seats);
  if (table.agreed) return settleAsWritten(typed, rules);
  if (table.roundGiven || !rules.pricesByRound) return settleInItsRound(typed, rules);
  return inAnyRound((round) => settleInItsRound({ ...typed, table: { ...table, round } }, rules)).answer;
}
