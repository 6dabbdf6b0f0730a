import type { Condition, GroupFilter } from "./condition.js";
import type { Basis, Text } from "./text.js";

/**
 * How a total becomes money: by a table in which each key starts a band (below the first, the first);
 * as `base + perPoint × total`; or as `start`, doubled for each point past `doublesAfter`.
 */
export type Rate =
  | {
      /** Amounts by total. Each key starts a band, and a total below the first pays the first. */
      readonly table: Readonly<Record<number, number>>;
    }
  | {
      /** What a total of 0 pays. */
      readonly base: number;
      /** What each point adds. */
      readonly perPoint: number;
    }
  | {
      /** What a total of up to `doublesAfter` pays. */
      readonly start: number;
      /** Each point past this total doubles the amount. */
      readonly doublesAfter: number;
    };

/** A named rate that takes the place of the usual one for the higher totals. */
export interface Tier {
  /** What results call it. */
  readonly id: string;
  /** Its name for people; the id unless given. */
  readonly name?: Text;
  /** The lowest total that reaches it. */
  readonly from: number;
  /** A total that reaches the tiers before it reaches this one too, if its usual rate is at least this. */
  readonly fromRate?: number;
  /** The rate. */
  readonly rate: number;
}

/** What each loser pays: a multiple of the rate, or a rate of that payer's own. */
export interface Shares {
  /** The player who discarded the winning tile. */
  readonly discarder: number | Rate;
  /** Each of the other two, on a discard. */
  readonly others: number | Rate;
  /** Each of the three, on a self-draw. */
  readonly selfDraw: number | Rate;
}

/** Points that grow with the dealer's streak: `base + perStreak × dealerStreak`. */
export interface StreakPoints {
  /** The points with no streak. */
  readonly base: number;
  /** What each repeat adds. */
  readonly perStreak: number;
}

/** When the player who fed a tile pays for the whole table. */
export interface LiabilityRule {
  /** One line that says who is liable. */
  readonly description?: Text;
  /**
   * What was fed: a claimed meld or the set that the winning discard completes (`set`), a claimed meld only (`meld`),
   * the last meld only (`last-meld`), or the winning discard, whatever it completes (`discard`).
   */
  readonly fed: "set" | "meld" | "last-meld" | "discard";
  /** What the fed set, and the melds shown before it, must be. */
  readonly sets?: GroupFilter;
  /** What else the fed set must be. */
  readonly fedSet?: GroupFilter;
  /** How many such melds were already shown. */
  readonly shown?: number;
  /** A concealed kong shows nothing. */
  readonly claimedOnly?: boolean;
  /** The melds shown are of the fed set's suit. */
  readonly sameSuit?: boolean;
  /** What must also hold of the winning reading. */
  readonly when?: Condition;
  /** The pattern that the feeder answers for, under `partialLiability`. */
  readonly covers?: string;
}

/** A payment that each opponent makes during play, for kongs or bonus tiles. */
export interface InstantRule {
  /** Its name for people. */
  readonly name?: Text;
  /** What each opponent pays for each hit. */
  readonly amount: number;
  /** Tested on the player's melds and bonus tiles. */
  readonly each: Condition;
  /** Multiplies a hit whose bonus tiles were all dealt. */
  readonly dealt?: number;
  /** For each hit, the feeder of its claimed meld pays for all the opponents, or with `"feeder-alone"` pays just once. */
  readonly paidBy?: "feeder" | "feeder-alone";
  /** Where its amount comes from. */
  readonly basis?: Basis;
}

/** What a false winner pays each other player: a fixed amount, or what a win of this total would have cost them. */
export type FalseWinRule =
  | {
      /** What a false winner pays each other player. */
      readonly amount: number;
      /** The amount where the hand was not even complete, if that differs. */
      readonly notAWinningHand?: number;
    }
  | {
      /** A false winner pays each other player what a win of this total would have cost them. */
      readonly total: number | "limit";
      /** Whether that win is priced as a self-draw, or as it was declared. */
      readonly as: "self-draw" | "declared";
    };

/** All the money in a ruleset. */
export interface Payments {
  /** How a total becomes money. */
  readonly rate: Rate;
  /** The rate is multiplied by the reading's fu. */
  readonly timesFu?: boolean;
  /** Named rates for the higher totals, lowest first. */
  readonly tiers?: readonly Tier[];
  /** What each loser pays. */
  readonly shares: Shares;
  /** On a discard, the discarder pays the other two shares too. */
  readonly discarderPaysAll?: boolean;
  /**
   * Who pays an empty seat's share; nobody unless given. With `"discarder"`, a discarder who pays for all pays it too.
   * `"split"` is that, and on a self-draw each payer adds an equal part of it.
   */
  readonly missingShare?: "discarder" | "split";
  /** An agreed win is paid without `missingShare`, as games that were stored before the table had that key were. */
  readonly agreedDropsMissingShare?: boolean;
  /** An amount that each player adds on a self-draw. */
  readonly selfDrawBonus?: number;
  /** Points added to the total, after the cap, in each payment that the dealer makes or receives. */
  readonly dealerExtra?: StreakPoints;
  /** Multiplies each share that the dealer pays or receives. */
  readonly dealerTimes?: number;
  /** Each payment for a hand is rounded up to a multiple of this, before the stake. */
  readonly roundUpTo?: number;
  /** Multiplies the payments for a card hand that has no joker. */
  readonly jokerless?: number;
  /** The sections of the card that this leaves out. Unless they are given, it leaves out each hand that has no set. */
  readonly jokerlessExcept?: readonly string[];
  /** The liability rules, by name. */
  readonly liability?: Readonly<Record<string, LiabilityRule>>;
  /** False if those rules do not apply to a win on a discard. */
  readonly liableOnDiscard?: boolean;
  /** False if those rules do not apply to a self-draw. */
  readonly liableOnSelfDraw?: boolean;
  /** Every player who triggers a rule is liable, in equal parts, and not only the latest. */
  readonly sharedLiability?: boolean;
  /** On another player's discard, the liable player pays half, and the discarder the other half. */
  readonly halfLiability?: boolean;
  /** The liable player answers only for the patterns that their rules cover. The rest is paid as usual. */
  readonly partialLiability?: boolean;
  /**
   * The most that a loser pays while another player is liable, who takes over only what is above it. On a discard the
   * discarder is liable, unless the hand says otherwise.
   */
  readonly par?: number;
  /** What each opponent owes for each counter. On a discard the discarder pays for all, or else the liable player. */
  readonly counter?: number;
  /** On a discard the discarder pays the counters, whoever is liable. */
  readonly discarderPaysCounters?: boolean;
  /** In a ledger, each of several winners is paid the counters, and takes back their own deposit. */
  readonly countersToEveryWinner?: boolean;
  /** The deposit that a player puts on the table on declaring a ready hand. */
  readonly readyDeposit?: number;
  /** A kitty: the deposit that each player puts on the table after a drawn hand. */
  readonly draw?: number;
  /**
   * After a drawn hand, what those who are not ready pay those who are, in all. With `"best-wait"` each pays each as for
   * discarding that player's best wait, and in a ledger returns their instant payments.
   */
  readonly notReady?: number | "best-wait";
  /** After a drawn hand, a player whose discards were all end tiles is paid as for a self-draw of this total. */
  readonly terminalDiscards?: number;
  /** The instant payments. Each key is that payment's `kind`. */
  readonly instant?: Readonly<Record<string, InstantRule>>;
  /** Multiplies every instant payment. */
  readonly instantMultiplier?: number;
  /** What a false win costs; nothing unless given. */
  readonly falseWin?: FalseWinRule;
  /** Where these payments come from, before any house rules. */
  readonly basisNote?: Text;
}

/** Any of these keys, and `null` to remove one that may be left out. */
type Changes<Part> = { readonly [Key in keyof Part]?: Part[Key] | (undefined extends Part[Key] ? null : never) };

/** The keys of an instant payment to change. With both `amount` and `each` it is a whole rule, and replaces the old. */
export type InstantChange = Changes<InstantRule>;

/** The keys of a ruleset's payments to replace. `null` removes a rule, or a key that may be left out. */
export interface PaymentsChange extends Changes<Omit<Payments, "rate" | "liability" | "instant">> {
  /** Liability rules to add, replace or remove, by name. */
  readonly liability?: Readonly<Record<string, LiabilityRule | null>> | null;
  /** Instant payments to add, replace, change or remove, by name. */
  readonly instant?: Readonly<Record<string, InstantChange | null>> | null;
}
