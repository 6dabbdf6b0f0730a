// What can be checked of a ruleset without the schemas. It stops the slips that would otherwise pay wrong amounts in
// silence, such as `{ ...ruleset, stake: "10" }` where house rules were meant. `defineRuleset` checks the rest.

import { uncheckedRuleset } from "../errors/scoring-error.js";
import { COUNT_IN_CENTS, quote } from "../errors/wording.js";
import { isObject } from "../format/freeze.js";
import type { Fallback, Pattern } from "../format/pattern.js";
import type { FalseWinRule, InstantRule, LiabilityRule, Payments, Tier } from "../format/payments.js";
import type { CardSupply, FuTable, Play, Ruleset, TileSupply } from "../format/ruleset.js";

type Check = (value: unknown) => boolean;

/** Each key that can hold a number must have a check, so that a new one cannot be forgotten. */
type Checks<T> = { [Key in keyof T as Extract<T[Key], number> extends never ? never : Key]-?: Check } & {
  [Key in keyof T]?: Check;
};

const anything: Check = () => true;
const whole: Check = (value) => Number.isSafeInteger(value) && (value as number) >= 0;
const positive: Check = (value) => whole(value) && value !== 0;
const flag: Check = (value) => typeof value === "boolean";
const orLimit: Check = (value) => value === "limit" || whole(value);
const isNull: Check = (value) => value === null;
const condition: Check = (value) => typeof value === "string" || isObject(value);

function either(...checks: Check[]): Check {
  return (value) => checks.some((check) => check(value));
}

function oneOf(...choices: unknown[]): Check {
  return (value) => choices.includes(value);
}

function each(check: Check): Check {
  return (value) => isObject(value) && Object.values(value).every(check);
}

/** An object that has all of these keys, as whole numbers. */
function amounts(...keys: string[]): Check {
  return (value) => isObject(value) && keys.every((key) => whole(value[key]));
}

/** An object whose keys pass their checks. All but the `needed` ones may be left out. */
function fields<T>(checks: Checks<T>, ...needed: (keyof T & string)[]): Check {
  const entries = Object.entries(checks) as [keyof T & string, Check][];
  return (value) =>
    isObject(value) &&
    entries.every(([key, check]) => (value[key] === undefined ? !needed.includes(key) : check(value[key])));
}

const rate: Check = (value) => {
  if (!isObject(value)) return false;
  if (!("table" in value))
    return ("perPoint" in value ? amounts("base", "perPoint") : amounts("start", "doublesAfter"))(value);
  const bands = isObject(value.table) ? Object.entries(value.table) : [];
  return bands.length > 0 && bands.every(([start, amount]) => /^\d+$/.test(start) && whole(amount));
};

function paymentChecks(): Record<keyof Payments, Check> {
  const share = either(whole, rate);
  const fixedPenalty = fields<Extract<FalseWinRule, { amount: number }>>(
    { amount: whole, notAWinningHand: whole },
    "amount",
  );
  const penalty: Check = (value) => isObject(value) && ("amount" in value ? fixedPenalty(value) : orLimit(value.total));
  return {
    rate,
    timesFu: flag,
    tiers: each(fields<Tier>({ from: whole, fromRate: whole, rate: whole }, "from", "rate")),
    shares: (value) => isObject(value) && [value.discarder, value.others, value.selfDraw].every(share),
    discarderPaysAll: flag,
    missingShare: oneOf("discarder", "split"),
    agreedDropsMissingShare: flag,
    selfDrawBonus: whole,
    dealerExtra: either(isNull, amounts("base", "perStreak")),
    dealerTimes: whole,
    roundUpTo: positive,
    jokerless: whole,
    jokerlessExcept: Array.isArray,
    liability: each(fields<LiabilityRule>({ shown: whole })),
    liableOnDiscard: flag,
    liableOnSelfDraw: flag,
    sharedLiability: flag,
    halfLiability: flag,
    partialLiability: flag,
    counter: whole,
    discarderPaysCounters: flag,
    countersToEveryWinner: flag,
    readyDeposit: whole,
    draw: whole,
    notReady: whole,
    terminalDiscards: whole,
    instant: each(fields<InstantRule>({ amount: whole, dealt: whole, each: condition }, "amount", "each")),
    instantMultiplier: whole,
    falseWin: either(isNull, penalty),
    basisNote: anything,
  };
}

function rulesetChecks(): Record<keyof Ruleset | "$schema", Check> {
  const byRound = amounts("east", "south", "west", "north");
  const value = either(orLimit, (given) =>
    (isObject(given) && "perStreak" in given ? amounts("base", "perStreak") : byRound)(given),
  );
  const fallback = either(isNull, fields<Fallback>({ atMost: whole }, "atMost"));
  const patterns = each(
    fields<Pattern>({ value, open: either(whole, oneOf(false)), multiplies: whole, fallback }, "value"),
  );
  return {
    $schema: anything,
    format: whole,
    id: anything,
    name: anything,
    description: anything,
    unit: anything,
    handSize: whole,
    tiles: either(isNull, fields<TileSupply>({ jokers: oneOf(0, 1, 2, 3, 4) })),
    card: either(isNull, fields<CardSupply>({ flowers: whole, jokers: whole }, "flowers", "jokers")),
    minimum: either(isNull, whole, byRound),
    cap: either(isNull, whole),
    limit: either(isNull, whole),
    conditions: anything,
    shapes: anything,
    patterns,
    fu: fields<FuTable>({ patterns, roundUpTo: positive, unrounded: each(whole) }, "patterns"),
    impossible: anything,
    minimumNote: anything,
    payments: fields<Payments>(paymentChecks(), "rate", "shares"),
    stake: whole,
    play: either(isNull, fields<Play>({ players: oneOf(2, 3, 4), mostWinners: whole })),
    variants: each(isObject),
    chosen: anything,
  };
}

export function checkSanity(ruleset: Ruleset): void {
  const checks: Record<string, Check> = rulesetChecks();
  for (const [key, value] of Object.entries(ruleset)) {
    if (!Object.hasOwn(checks, key)) uncheckedRuleset(`A ruleset has no key ${quote(key)}`);
    if (value === undefined || checks[key](value)) continue;
    if (key === "variants") uncheckedRuleset("Variants are chosen with withHouseRules");
    if (key === "stake") uncheckedRuleset(`stake is ${quote(value)}, which is no whole number. ${COUNT_IN_CENTS}`);
    uncheckedRuleset(`Something in ${key} is missing, or is no whole number where one belongs`);
  }
}
