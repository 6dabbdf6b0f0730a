import type { Hand } from "../format/hand.js";
import type { ByRound, Pattern, Value } from "../format/pattern.js";
import type { Rate, Shares } from "../format/payments.js";
import type { Ruleset } from "../format/ruleset.js";
import type { Basis, Locale, Text } from "../format/text.js";
import { inLocale, limitOf, listByRound } from "../patterns/rows.js";
import { capped } from "../patterns/tally.js";
import { plainLosses } from "../payments/shares.js";
import { expandLine, newBudget } from "../readings/card/expand.js";
import { parseLine } from "../readings/card/notation.js";
import type { Rules } from "../scoring/compile.js";
import { rulesOf } from "../scoring/rules-of.js";
import { EAST, NO_SEAT } from "../tiles/wind.js";
import { type ReportOptions, readLocale, translate } from "./phrases.js";
import { sampleHand } from "./sample-hand.js";

/** Something that a settings screen lists. */
export interface Described {
  /** What house rules call it. */
  id: string;
  /** Its name, in the locale. */
  name: string;
  /** One line about it, in the locale; empty if the ruleset has none. */
  description: string;
}

/** A pattern or card line, ready to be shown. */
export interface PatternDescription extends Described {
  /** What it is worth for each hit, with `"limit"` worked out. */
  value: Exclude<Value, "limit">;
  /** That value in short: `3`, `20/22/24/26` by round, or `2n + 1` by the dealer's streak. */
  valueText: string;
  /** Its value follows the cap. */
  limit: boolean;
  /** It is played. */
  on: boolean;
  /** It can score more than once. */
  each: boolean;
  /** It is the whole score. */
  alone: boolean;
  /** How it counts toward the minimum. */
  qualifies: NonNullable<Pattern["qualifies"]>;
  /** The ids of the patterns that it replaces, wholly or inside its own tiles. */
  replaces: string[];
  /** Those of them that lose only the hits inside its own tiles. Every pattern has it. */
  replacesWithin?: string[];
  /** Where its value comes from. */
  basis?: Basis;
  /** Any part of the row that has another basis. */
  basisNote?: string;
  /** A hand that scores it. */
  example?: Hand;
  /** A card line's count of concrete hands. */
  hands?: number;
  /** Whether a card line must be concealed. */
  concealed?: boolean;
}

/** A variant, ready to be shown. */
export interface VariantDescription extends Described {
  /** The ids of the variants that cannot be chosen with it. */
  contradicts: string[];
}

/** An instant payment, ready to be shown. */
export interface InstantDescription {
  /** The payment's `kind`. */
  id: string;
  /** Its name, in the locale. */
  name: string;
  /** What each opponent pays, with the stake. */
  amount: number;
  /** Where that amount comes from. */
  basis?: Basis;
}

/** What one total costs each loser, with the stake, and with no liability, dealer's extra or jokerless double. */
export interface PayoutRow extends Record<keyof Shares, number> {
  /** The hand's total. */
  total: number;
}

/** All that a rules page or a settings screen needs. */
export interface RulesetDescription extends Described {
  /** What totals are counted in, in the locale. */
  unit: string;
  /** The tiles in a finished hand. */
  handSize: number;
  /** What a win needs. */
  minimum: number | ByRound;
  /** The highest total. */
  cap: number | null;
  /** What every payment is multiplied by. */
  stake: number;
  /** How a total becomes money, as house rules write it. */
  payout: Rate;
  /** What some totals cost: each from the minimum up, at most 14 and never past the cap, or a card's values. */
  payoutTable: PayoutRow[];
  /** The instant payments, each with what every opponent pays. */
  instantPayments: InstantDescription[];
  /** The liability rules that are in force. */
  liability: Described[];
  /** Every pattern, on or off. */
  patterns: PatternDescription[];
  /** The variants that house rules can choose. */
  variants: VariantDescription[];
}

const MOST_PAYOUT_ROWS = 14;

function describe(
  { id, name = id, description = "" }: { id: string; name?: Text; description?: Text },
  locale: Locale,
): Described {
  return { id, name: inLocale(name, locale), description: inLocale(description, locale) };
}

function writeValue(value: Exclude<Value, "limit">): string {
  if (typeof value === "number") return String(value);
  return "perStreak" in value ? `${value.perStreak}n + ${value.base}` : listByRound(value).join("/");
}

function describeLine(
  { line, concealed = false, description, example }: Pattern,
  { copies }: Rules,
): Partial<PatternDescription> {
  if (line === undefined) return {};
  const hands = expandLine(parseLine(line), copies, newBudget());
  return {
    ...(description === undefined && { description: line }),
    example: example ?? (hands[0] && sampleHand(hands[0], copies)),
    hands: hands.length,
    concealed,
  };
}

function describePattern(pattern: Pattern, rules: Rules, locale: Locale): PatternDescription {
  const { replaces = [], replacesWithin = [], basis, basisNote, example } = pattern;
  const value = pattern.value === "limit" ? limitOf(rules.source) : pattern.value;
  return {
    ...describe(pattern, locale),
    value,
    valueText: writeValue(value),
    limit: pattern.value === "limit",
    on: !pattern.off,
    each: pattern.each !== undefined,
    alone: pattern.alone === true,
    qualifies: pattern.qualifies ?? "always",
    replaces: [...replaces, ...replacesWithin],
    replacesWithin: [...replacesWithin],
    basis,
    basisNote: basisNote && inLocale(basisNote, locale),
    example,
    ...describeLine(pattern, rules),
  };
}

function listPayouts({ card, lines, minimumByRound, cap, prices }: Rules): PayoutRow[] {
  const totals = card
    ? lines.map((line) => line.byRound[0])
    : Array.from({ length: MOST_PAYOUT_ROWS }, (_, above) => Math.min(...minimumByRound) + above);
  return [...new Set(totals.map((total) => capped(total, cap)))]
    .sort((a, b) => a - b)
    .map((total): PayoutRow => {
      // East wins, on south's discard or from the wall.
      const [, discarder, others] = plainLosses(total, EAST, EAST + 1, prices);
      const [, selfDraw] = plainLosses(total, EAST, NO_SEAT, prices);
      return { total, discarder, others, selfDraw };
    });
}

/** Describes a ruleset, so that a rules page or a settings screen can be drawn with no knowledge of it. */
export function describeRuleset(ruleset: Ruleset, options?: ReportOptions): RulesetDescription {
  const rules = rulesOf(ruleset);
  const locale = readLocale(options);
  const { unit, handSize, minimum = 0, cap = null, stake = 1, payments, patterns, variants = [] } = ruleset;
  const { onDiscard, onSelfDraw } = rules.liability;
  const description: RulesetDescription = {
    ...describe(ruleset, locale),
    unit: translate(unit, locale),
    handSize,
    minimum,
    cap,
    stake,
    payout: payments.rate,
    payoutTable: listPayouts(rules),
    instantPayments: Object.entries(payments.instant ?? {}).map(([id, { name = id, amount, basis }]) => ({
      id,
      name: inLocale(name, locale),
      amount: amount * (payments.instantMultiplier ?? 1) * stake,
      basis,
    })),
    liability: Object.entries(onDiscard.length + onSelfDraw.length > 0 ? (payments.liability ?? {}) : {}).map(
      ([id, rule]) => describe({ id, ...rule }, locale),
    ),
    patterns: patterns.map((pattern) => describePattern(pattern, rules, locale)),
    variants: variants.map((variant) => ({
      ...describe(variant, locale),
      contradicts: variants
        .filter(({ id, decides }) => decides !== undefined && decides === variant.decides && id !== variant.id)
        .map(({ id }) => id),
    })),
  };
  // A copy through JSON shares nothing with the ruleset, and has no key whose value is undefined.
  return JSON.parse(JSON.stringify(description));
}
