// The check and default of each key of `payments`. The engine reads them only as `Terms`, and a key with no line here
// fails to compile.

import {
  amounts,
  anything,
  type Check,
  condition,
  each,
  either,
  fields,
  flag,
  isNull,
  oneOf,
  orLimit,
  positive,
  whole,
} from "../data/checks.js";
import { isObject } from "../data/freeze.js";
import type { FalseWinRule, InstantRule, LiabilityRule, Payments, Tier } from "../types/payments.js";

interface Term<Value> {
  /** It stops a slip in a ruleset that no schema has checked. */
  isSound: Check;
  unlessGiven?: Value;
}

const rate: Check = (value) => {
  if (!isObject(value)) return false;
  if (!("table" in value))
    return ("perPoint" in value ? amounts("base", "perPoint") : amounts("start", "doublesAfter"))(value);
  const bands = isObject(value.table) ? Object.entries(value.table) : [];
  return bands.length > 0 && bands.every(([start, amount]) => /^\d+$/.test(start) && whole(amount));
};

const shares: Check = (value) =>
  isObject(value) && [value.discarder, value.others, value.selfDraw].every(either(whole, rate));

const fixedPenalty: Check = fields<Extract<FalseWinRule, { amount: number }>>(
  { amount: whole, notAWinningHand: whole },
  "amount",
);

const penalty: Check = (value) => isObject(value) && ("amount" in value ? fixedPenalty(value) : orLimit(value.total));

const TERMS = {
  rate: { isSound: rate },
  timesFu: { isSound: flag, unlessGiven: false },
  tiers: {
    isSound: each(fields<Tier>({ from: whole, fromRate: whole, rate: whole }, "from", "rate")),
    unlessGiven: [],
  },
  shares: { isSound: shares },
  discarderPaysAll: { isSound: flag, unlessGiven: false },
  missingShare: { isSound: oneOf("discarder", "split") },
  agreedDropsMissingShare: { isSound: flag, unlessGiven: false },
  selfDrawBonus: { isSound: whole, unlessGiven: 0 },
  dealerExtra: { isSound: either(isNull, amounts("base", "perStreak")) },
  dealerTimes: { isSound: whole, unlessGiven: 1 },
  roundUpTo: { isSound: positive, unlessGiven: 1 },
  jokerless: { isSound: whole, unlessGiven: 1 },
  jokerlessExcept: { isSound: Array.isArray },
  liability: { isSound: each(fields<LiabilityRule>({ shown: whole })), unlessGiven: {} },
  liableOnDiscard: { isSound: flag, unlessGiven: true },
  liableOnSelfDraw: { isSound: flag, unlessGiven: true },
  sharedLiability: { isSound: flag, unlessGiven: false },
  halfLiability: { isSound: flag, unlessGiven: false },
  partialLiability: { isSound: flag, unlessGiven: false },
  par: { isSound: whole },
  counter: { isSound: whole },
  discarderPaysCounters: { isSound: flag, unlessGiven: false },
  countersToEveryWinner: { isSound: flag, unlessGiven: false },
  readyDeposit: { isSound: whole },
  draw: { isSound: whole, unlessGiven: 0 },
  notReady: { isSound: either(whole, oneOf("best-wait")), unlessGiven: 0 },
  terminalDiscards: { isSound: whole },
  instant: {
    isSound: each(fields<InstantRule>({ amount: whole, dealt: whole, each: condition }, "amount", "each")),
    unlessGiven: {},
  },
  instantMultiplier: { isSound: whole, unlessGiven: 1 },
  falseWin: { isSound: either(isNull, penalty), unlessGiven: { amount: 0 } },
  basisNote: { isSound: anything },
} satisfies { [Key in keyof Required<Payments>]: Term<Payments[Key]> };

/** A ruleset's payments, with the default of each key that has one. */
export type Terms = {
  readonly [Key in keyof typeof TERMS]: "unlessGiven" extends keyof (typeof TERMS)[Key]
    ? NonNullable<Payments[Key]>
    : Payments[Key];
};

const LINES = Object.entries(TERMS) as [keyof Payments, Term<unknown>][];

export function termsOf(payments: Payments): Terms {
  return Object.fromEntries(LINES.map(([key, { unlessGiven }]) => [key, payments[key] ?? unlessGiven])) as Terms;
}

export function arePaymentsSound(payments: unknown): boolean {
  if (!isObject(payments) || payments.rate === undefined || payments.shares === undefined) return false;
  return LINES.every(([key, { isSound }]) => payments[key] === undefined || isSound(payments[key]));
}
