import { limitOf, listByRound } from "../compile/patterns.js";
import type { Rules } from "../compile/rules.js";
import { rulesOf } from "../compile/rules-of.js";
import type { Hand, WinEvent } from "../format/hand.js";
import { inLocale, nameOf } from "../format/names.js";
import type { ByRound, Pattern, Value } from "../format/pattern.js";
import type { Rate, Shares } from "../format/payments.js";
import type { Ruleset, Variant } from "../format/ruleset.js";
import type { Basis, JapaneseNames, Locale, Text } from "../format/text.js";
import { withIncluded } from "../format/variants.js";
import { EVENT_NAMES } from "../hand/events.js";
import { ofEvent } from "../hand/features/circumstances.js";
import { plainDues } from "../payments/prices.js";
import { capped } from "../selection/select.js";
import { expandLine, newBudget } from "../shapes/card/expand.js";
import { parseLine } from "../shapes/card/notation.js";
import { JOKER, tileId } from "../tiles/tile.js";
import { BONUS_TILES } from "../tiles/tile-set.js";
import { EAST, NO_SEAT, type Seat } from "../tiles/wind.js";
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
  /** That value in short: `3`, `20/22/24/26` by round, `3 / 2` or `1 / -` closed and open, or `2n + 1` by the dealer's streak. */
  valueText: string;
  /** What it is worth in an open hand, if that differs; `false` if it needs a closed hand. */
  open?: number | false;
  /** What it multiplies the payments by, if it does. */
  multiplies?: number;
  /** A reading that holds such patterns scores only those, past the cap. */
  displaces?: boolean;
  /** The pool of whose hits only the best legal choice scores. */
  pool?: string;
  /** Its Japanese names, if it has any. */
  japanese?: JapaneseNames;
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
  /** The ids of the patterns that it replaces, wholly or in part. */
  replaces: string[];
  /** Those of them that lose only the hits inside its own tiles. Every pattern has it. */
  replacesWithin?: string[];
  /** Those of them that lose one hit, if any do. */
  replacesOne?: string[];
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
  /** The ids of the variants that it chooses too, if it is a preset. */
  includes?: string[];
}

/** An instant payment, ready to be shown. */
export interface InstantDescription {
  /** The payment's `kind`. */
  id: string;
  /** Its name, in the locale. */
  name: string;
  /** What each opponent pays, with the stake. */
  amount: number;
  /** The feeder pays for all the opponents. */
  paidBy?: "feeder";
  /** What a hit that was dealt is multiplied by, if it is. */
  dealt?: number;
  /** Where that amount comes from. */
  basis?: Basis;
}

/** What one total costs each loser, with the stake, and when the dealer does not win, and with no liability, dealer's extra or multiple. */
export interface PayoutRow extends Record<keyof Shares, number> {
  /** The hand's total. */
  total: number;
  /** The fu that it is priced at, where the rate depends on them and no tier is reached. */
  fu?: number;
  /** The name of the tier that it reaches, in the locale. */
  tier?: string;
}

/** All that a rules page or a settings screen needs. */
export interface RulesetDescription extends Described {
  /** What totals are counted in, in the locale. */
  unit: string;
  /** The tiles in a finished hand. */
  handSize: number;
  /** How many play. Every description has it. */
  players?: number;
  /** The bonus tiles in play, each as often as there is one, with `J` for a joker that may be set aside. Every description has it. */
  bonusTiles?: string[];
  /** How many jokers there are. Every description has it. */
  jokers?: number;
  /** The events that the ruleset heeds. Every description has it. */
  events?: WinEvent[];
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
  /** The patterns of the second sum, where the ruleset has one. */
  fuPatterns?: PatternDescription[];
  /** The variants that house rules can choose. */
  variants: VariantDescription[];
}

const MOST_PAYOUT_ROWS = 14;
/** The commonest fu, at which the payout table prices the totals below the first tier. */
const SAMPLE_FU = 30;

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
  { supply: { copies } }: Rules,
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
  const {
    replaces = [],
    replacesWithin = [],
    replacesOne,
    open,
    multiplies,
    displaces,
    pool,
    name,
    basis,
    basisNote,
    example,
  } = pattern;
  const value = pattern.value === "limit" ? limitOf(rules.source) : pattern.value;
  return {
    ...describe(pattern, locale),
    value,
    valueText: writeValue(value) + (open === undefined ? "" : ` / ${open === false ? "-" : open}`),
    open,
    multiplies,
    displaces,
    pool,
    japanese:
      typeof name === "object" && name.ja !== undefined ? { ja: name.ja, "ja-Latn": name["ja-Latn"] } : undefined,
    limit: pattern.value === "limit",
    on: !pattern.off,
    each: pattern.each !== undefined,
    alone: pattern.alone === true,
    qualifies: pattern.qualifies ?? "always",
    replaces: [...replaces, ...replacesWithin, ...(replacesOne ?? [])],
    replacesOne: replacesOne && [...replacesOne],
    replacesWithin: [...replacesWithin],
    basis,
    basisNote: basisNote && inLocale(basisNote, locale),
    example,
    ...describeLine(pattern, rules),
  };
}

function listPayouts({ lines, minimumByRound, cap, prices }: Rules, locale: Locale): PayoutRow[] {
  const totals =
    lines.length > 0
      ? lines.map((line) => line.byRound[0])
      : Array.from({ length: MOST_PAYOUT_ROWS }, (_, above) => Math.min(...minimumByRound) + above);
  // South wins, on the dealer's discard or from the wall. The last of the others stands for them all.
  const winner = EAST + 1;
  const other = prices.players > 2 ? prices.players - 1 : EAST;
  return [...new Set(totals.map((total) => capped(total, cap)))]
    .sort((a, b) => a - b)
    .map((total): PayoutRow => {
      const paidBy = (payer: Seat, from: Seat): number =>
        plainDues(total, winner, from, prices, SAMPLE_FU).find((due) => due.from === payer)?.amount ?? 0;
      const tier = prices.tierOf(total, SAMPLE_FU)?.named;
      return {
        total,
        discarder: paidBy(EAST, EAST),
        others: other === EAST ? 0 : paidBy(other, EAST),
        selfDraw: paidBy(other, NO_SEAT),
        fu: prices.timesFu && !prices.tierOf(total, 0) ? SAMPLE_FU : undefined,
        tier: tier && nameOf(tier, locale),
      };
    });
}

function describeVariants(variants: readonly Variant[], locale: Locale): VariantDescription[] {
  // For each variant, who decides each thing among it and those that it includes.
  const deciders = variants.map(
    ({ id }) =>
      new Map(
        withIncluded([id], variants).flatMap((each) => (each.decides === undefined ? [] : [[each.decides, each.id]])),
      ),
  );
  const clash = (a: number, b: number): boolean =>
    [...deciders[a]].some(([thing, id]) => (deciders[b].get(thing) ?? id) !== id);
  return variants.map((variant, place) => ({
    ...describe(variant, locale),
    contradicts: variants.filter((_, other) => clash(place, other)).map(({ id }) => id),
    includes: variant.includes && [...variant.includes],
  }));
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
    players: rules.prices.players,
    bonusTiles: BONUS_TILES.list().flatMap((tile) => Array<string>(rules.supply.copies[tile]).fill(tileId(tile))),
    jokers: rules.supply.copies[JOKER],
    events: EVENT_NAMES.filter((event) => rules.setup.events & ofEvent(event)),
    minimum,
    cap,
    stake,
    payout: payments.rate,
    payoutTable: listPayouts(rules, locale),
    instantPayments: Object.entries(payments.instant ?? {}).map(
      ([id, { name = id, amount, paidBy, dealt, basis }]) => ({
        id,
        name: inLocale(name, locale),
        amount: amount * (payments.instantMultiplier ?? 1) * stake,
        paidBy,
        dealt,
        basis,
      }),
    ),
    liability: Object.entries(onDiscard.length + onSelfDraw.length > 0 ? (payments.liability ?? {}) : {}).map(
      ([id, rule]) => describe({ id, ...rule }, locale),
    ),
    patterns: patterns.map((pattern) => describePattern(pattern, rules, locale)),
    fuPatterns: ruleset.fu?.patterns.map((pattern) => describePattern(pattern, rules, locale)),
    variants: describeVariants(variants, locale),
  };
  // A copy through JSON shares nothing with the ruleset, and has no key whose value is undefined.
  return JSON.parse(JSON.stringify(description));
}
