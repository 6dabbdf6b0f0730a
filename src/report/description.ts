// What `describeRuleset` returns.

import type { GameRules } from "../types/game-rules.js";
import type { Hand, WinEvent } from "../types/hand.js";
import type { ByRound, Pattern, Value } from "../types/pattern.js";
import type { InstantRule, Rate, Shares } from "../types/payments.js";
import type { Basis, JapaneseNames } from "../types/text.js";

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
  /** It scores only in place of a score that is low enough. */
  fallback?: boolean;
  /** Its value follows the cap. */
  limit: boolean;
  /** It is played. */
  on: boolean;
  /** It can score more than once. */
  each: boolean;
  /** The circumstances decide it, whether the hand is closed among them, so a form need not offer it. */
  automatic: boolean;
  /** It is a table's own event, which a hand with tiles lists in `announced`. */
  announced: boolean;
  /** The most times that it can score in one hand. */
  most: number;
  /** The ids of the patterns that cannot be ticked with it. They are worked out when they are first read. */
  readonly conflicts: string[];
  /** It is the whole score. */
  alone: boolean;
  /** How it counts toward the minimum. */
  qualifies: NonNullable<Pattern["qualifies"]>;
  /** The ids of the patterns that it replaces, wholly or in part. */
  replaces: string[];
  /** Those of them that lose only the hits inside its own tiles. */
  replacesWithin: string[];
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
  /** House rules chose it by name. The variants inside a preset are in that preset's `includes`. */
  chosen: boolean;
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
  /** The feeder pays for all the opponents, or with `"feeder-alone"` pays just once. */
  paidBy?: InstantRule["paidBy"];
  /** What a hit that was dealt is multiplied by, if it is. */
  dealt?: number;
  /** The most times that one player can earn it in one hand. */
  most: number;
  /** Where that amount comes from. */
  basis?: Basis;
}

/**
 * What one total costs each loser, with the stake, when the dealer does not win. Liability, a dealer's extra and
 * multipliers are left out.
 */
export interface PayoutRow extends Record<keyof Shares, number> {
  /** The hand's total. */
  total: number;
  /** The fu that it is priced at, where the rate depends on them and no tier is reached. */
  fu?: number;
  /** The name of the tier that it reaches, in the locale. */
  tier?: string;
  /** What differs for the dealer, where the dealer's payments are multiplied. */
  dealer?: {
    /** What the dealer pays for another player's self-draw. */
    paysSelfDraw: number;
    /** What the discarder pays when the dealer wins. */
    fromDiscarder: number;
    /** What each player pays for the dealer's self-draw. */
    fromEach: number;
  };
}

/** A named rate for the higher totals, ready to be shown. */
export interface TierDescription {
  /** What a result's `tier` calls it. */
  id: string;
  /** Its name, in the locale. */
  name: string;
  /** Its Japanese names, if it has any. */
  japanese?: JapaneseNames;
  /** The lowest total that always reaches it. */
  from: number;
  /** What it costs each loser. */
  payout: PayoutRow;
}

/** All that a rules page or a settings screen needs. */
export interface RulesetDescription extends Described {
  /** What totals are counted in, in the locale. */
  unit: string;
  /** The tiles in a finished hand. */
  handSize: number;
  /** How many play. */
  players: number;
  /** The bonus tiles in play, each as often as there is one, with any joker or other tile that may be set aside. */
  bonusTiles: string[];
  /** How many jokers there are. */
  jokers: number;
  /** How many there are of each tile in play, in tile order, bonus tiles and jokers too. */
  tiles: Record<string, number>;
  /** One five of each suit is red. */
  redFives: boolean;
  /** The events that the ruleset heeds. */
  events: WinEvent[];
  /** The optional fields of a hand that a form for this ruleset should ask for. */
  fields: (keyof Hand)[];
  /** The most players who may win on one discard. */
  mostWinners: number;
  /** What a win needs. */
  minimum: number | ByRound;
  /** What the ruleset tells a player who is below the minimum, if anything, in the locale. */
  minimumNote?: string;
  /** The highest total. */
  cap: number | null;
  /** What every payment is multiplied by. */
  stake: number;
  /** How a total becomes money, as house rules write it. */
  payout: Rate;
  /** What some totals cost: each from the minimum up, at most 14 and never past the cap, or a card's values. */
  payoutTable: PayoutRow[];
  /** The rate is multiplied by the fu, so a total below the first tier needs them. */
  needsFu: boolean;
  /** The named rates, lowest first, if there are any. */
  tiers?: TierDescription[];
  /** What each opponent owes for one counter, with the stake, if counters are played. */
  counter?: number;
  /** What a player puts on the table on declaring ready, with the stake, if anything. */
  readyDeposit?: number;
  /** What each player puts into the kitty after a drawn hand, with the stake, if there is one. */
  kitty?: number;
  /** What those who are not ready pay in all after a drawn hand, with the stake, if anything; or `"best-wait"`, which needs the `hands`. */
  notReady?: number | "best-wait";
  /** The most that a loser pays while another is liable, with the stake, if the rules have such a limit. */
  par?: number;
  /** The total whose self-draw is paid after a drawn hand for discarding only 1s, 9s and honours, if one is. */
  terminalDiscards?: number;
  /** A false win needs its `cause`, since the penalties differ. */
  needsCause: boolean;
  /** What the payments are multiplied by for a card hand with no joker, if they are. */
  jokerless?: number;
  /** The instant payments, each with what every opponent pays. */
  instantPayments: InstantDescription[];
  /** How a game ends and is ranked, with the defaults, and with the stake in its amounts. */
  game: GameRules;
  /** The liability rules that are in force. */
  liability: Described[];
  /** Every pattern, on or off. */
  patterns: PatternDescription[];
  /** The patterns of the second sum, where the ruleset has one. */
  fuPatterns?: PatternDescription[];
  /** The variants that house rules can choose. */
  variants: VariantDescription[];
}
