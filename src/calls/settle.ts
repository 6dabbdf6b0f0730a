// A win that is known only by its total.

import type { Rules } from "../compile/rules.js";
import { rulesOf } from "../compile/rules-of.js";
import type { Hand } from "../format/hand.js";
import type { Settlement } from "../format/result.js";
import type { Ruleset } from "../format/ruleset.js";
import { badField, type Fields, isLeftOut, readFlag, readFrom, readObject, readWhole } from "../hand/fields.js";
import { type Context, readContext } from "../hand/read.js";
import { checkParties } from "../hand/seats.js";
import { isExact } from "../payments/settlement.js";
import { type Bill, settleBill } from "../payments/win.js";
import { roundFu } from "../selection/fu.js";
import { capped } from "../selection/select.js";
import { NO_SEAT, type Seat } from "../tiles/wind.js";

/** A win that is known only by its total. */
export interface TypedWin
  extends Pick<Hand, "seat" | "from" | "round" | "dealer" | "dealerStreak" | "liable" | "counters" | "deposits"> {
  /** What `score` reports as `total`. */
  total: number;
  /** What `score` reports as `fu`. Where the rate depends on it, it is needed for a total below the first tier. */
  fu?: number;
  /** What `score` reports as `jokerless`. */
  jokerless?: boolean;
  /** What `score` reports as `multiplier`. */
  multiplier?: number;
}

/** All that a win without its tiles says, but what it is worth. */
export interface TypedContext {
  context: Context;
  from: Seat;
  /** Rounded; undefined if it was not given, or the ruleset has none. */
  fu: number | undefined;
  jokerless: boolean;
}

type Worth = Pick<Bill, "total" | "multiplier" | "liableTotal">;

/** What a win says of the table, whatever the hand is worth. */
export const TABLE_FIELDS = [
  "seat",
  "from",
  "round",
  "dealer",
  "dealerStreak",
  "liable",
  "counters",
  "deposits",
] as const;

/** What `readTypedContext` reads. */
export const TYPED_CONTEXT_FIELDS = [...TABLE_FIELDS, "fu", "jokerless"] as const;

const TYPED_WIN_FIELDS: ReadonlySet<string> = new Set<keyof TypedWin>(["total", ...TYPED_CONTEXT_FIELDS, "multiplier"]);

export function readTypedContext(fields: Fields, { source }: Rules): TypedContext {
  const fu = isLeftOut(fields.fu) ? undefined : readWhole(fields.fu, "fu");
  return {
    context: readContext(fields),
    from: readFrom(fields.from),
    fu: fu !== undefined && source.fu ? roundFu(fu, source.fu) : undefined,
    jokerless: readFlag(fields.jokerless, "jokerless"),
  };
}

export function checkFuGiven(total: number, { fu }: TypedContext, { prices }: Rules): void {
  if (prices.timesFu && !fu && !prices.tierOf(total, 0))
    badField("fu", `fu is missing, and a total of ${total} is priced by it. Give the hand's fu.`);
}

export function settleTyped(worth: Worth, typed: TypedContext, rules: Rules): Settlement {
  const { context, from, fu = 0, jokerless } = typed;
  const { seat, dealer, dealerStreak, counters, deposits, liable = NO_SEAT } = context;
  const { total, multiplier, liableTotal } = worth;
  checkParties(context, from, rules.setup.seats);
  const settlement = settleBill(
    {
      total,
      fu,
      multiplier,
      jokerless,
      seat,
      from,
      dealer,
      dealerStreak,
      counters,
      deposits,
      liable: liable === NO_SEAT ? [] : [liable],
      liableTotal,
    },
    rules.prices,
  );
  if (!isExact(settlement))
    badField("total", `A total of ${total} takes the payments past the limit of 2^53. Check it, or set a cap.`);
  return settlement;
}

/** Throws for every `bad-input` in its form, and does not yet look at who sits where. */
export function readTypedWin(win: unknown, rules: Rules): { worth: Worth; typed: TypedContext } {
  const fields = readObject(win, "win", TYPED_WIN_FIELDS);
  const typedTotal = readWhole(fields.total, "total");
  const multiplier = isLeftOut(fields.multiplier) ? 1 : readWhole(fields.multiplier, "multiplier", 1);
  // Where some patterns pass the cap, a total above it may be theirs.
  const total = rules.passesCap ? typedTotal : capped(typedTotal, rules.cap);
  const typed = readTypedContext(fields, rules);
  checkFuGiven(total, typed, rules);
  return { worth: { total, multiplier, liableTotal: total }, typed };
}

export function settleUnder(win: unknown, rules: Rules): Settlement {
  const { worth, typed } = readTypedWin(win, rules);
  return settleTyped(worth, typed, rules);
}

/** The payments for a total typed in without tiles. It applies the cap and does not judge the minimum. */
export function settle(win: TypedWin, ruleset: Ruleset): Settlement {
  return settleUnder(win, rulesOf(ruleset));
}
