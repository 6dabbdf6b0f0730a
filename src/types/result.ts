import type { Tile, Wind } from "./hand.js";
import type { Reason } from "./reason.js";
import type { Named, Offering } from "./text.js";

/** Tiles that a reading keeps together. */
export interface Group {
  /** `chow`, `pung`, `kong`, `quint`, `sextet`, `pair`, `single` or `knitted`. */
  kind: string;
  /** Its tiles, with a joker as `J`. */
  tiles: Tile[];
  /** Melded from a discard. */
  claimed: boolean;
  /** Completed by the winning tile. */
  winning: boolean;
  /** The tile that its jokers stand for, if it has any and they stand for one kind. */
  standsFor?: Tile;
  /** In a game of sets: its tiles with each joker replaced, if it has any. */
  readAs?: Tile[];
}

/** One way to lay out a hand. */
export interface Reading {
  /** `standard`, `card-line`, or the id of one of the ruleset's shapes. This list may grow. */
  shape: string;
  /** Every tile of the hand, once. Melds come last, in the order declared, except on a card line. */
  groups: Group[];
  /** The tile that completed the hand. */
  winningTile: Tile;
  /** The bonus tiles beside the hand. */
  bonus: Tile[];
}

/** A pattern that scored. */
export interface ScoredPattern<Id extends string = string> extends Named<Id> {
  /** How many times. */
  count: number;
  /** For all of those times. */
  points: number;
  /** False if its points do not count toward the minimum in this hand, as with dora. True for each part of the fu. */
  qualifies: boolean;
  /** The groups that earned it, as places in `reading.groups`. */
  groups: number[];
  /** The bonus tiles that earned it, if any did. */
  bonus?: Tile[];
}

/** A pattern that held but gave way, wholly or in part, to another. */
export interface ReplacedPattern<Id extends string = string> extends Named<Id> {
  /** The id of that other pattern. */
  by: Offering<Id>;
}

/** What one reading is worth. */
export interface Score<PatternId extends string = string> {
  /** `faan`, `tai`, `points`, or a ruleset's own. */
  unit: string;
  /** After the cap. */
  total: number;
  /** The sum of the patterns' points. */
  uncapped: number;
  /** One entry for each id. */
  patterns: ScoredPattern<PatternId>[];
  /** What held but did not score. */
  replaced: ReplacedPattern<PatternId>[];
  /** On a card: whether the payments are multiplied for a hand with no joker. */
  jokerless?: boolean;
  /** What its patterns multiply the payments by, if that is above 1. */
  multiplier?: number;
  /** The second sum, rounded, where the ruleset has one. */
  fu?: number;
  /** The patterns of that sum. Their points are not rounded. */
  fuPatterns?: ScoredPattern<PatternId>[];
  /** The id of the tier whose rate is paid, if one is. */
  tier?: string;
  /** That tier's names. */
  tierName?: Named;
  /** The reading that was scored. */
  reading: Reading;
}

/** Money that one player hands to another. */
export interface Payment {
  /** Who pays. */
  from: Wind;
  /** Who collects. */
  to: Wind;
  /** A whole number above zero. */
  amount: number;
  /** `discard`, `share`, `self-draw`, `liability`, `counters`, `false-win`, `not-ready`, `terminal-discards`, or an instant payment's id. This list may grow. */
  kind: string;
  /** Points for the dealer that this payment includes and `total` does not. */
  dealerExtra?: number;
}

/** Money that a player takes from the table or puts on it. */
export interface PotEntry {
  /** The player. */
  seat: Wind;
  /** Above zero, it is collected from the table; below, it is paid in. */
  amount: number;
  /** `deposit`. This list may grow. */
  kind: string;
}

/** Who pays whom. */
export interface Settlement {
  /** Each transfer. */
  payments: Payment[];
  /** What moves between the players and the table, if anything does. */
  pot?: PotEntry[];
  /** Each seat's gain or loss, the pot included. With a pot it has `table` too, so that it sums to zero. */
  net: Record<Wind, number> & { table?: number };
  /** The player who pays for the whole table, if one does; of several, the one who fed last. */
  liable?: Wind;
  /** The id of the tier whose rate is paid, if one is. */
  tier?: string;
  /** The names of the instant payments among `payments`, each with its `kind` as its id. */
  kindNames?: Named[];
}

/** A legal win, with its score and payments. */
export interface Win<PatternId extends string = string> extends Score<PatternId>, Settlement {
  /** The hand wins. */
  valid: true;
  /** The ruleset's id. */
  ruleset: string;
  /** What nobody claimed, and so was not paid, though it could have moved money: `feeder`, `lastKong`, `indicators`, `hiddenIndicators`. */
  assumed: string[];
}

/** A hand that does not win. */
export interface Refusal<PatternId extends string = string> {
  /** The hand does not win. */
  valid: false;
  /** The ruleset's id. */
  ruleset: string;
  /** Why not. */
  reason: Reason;
  /** Below the minimum: the reading that came nearest to it. */
  score?: Score<PatternId>;
}

/** The answer for one hand under one ruleset. */
export type Result<PatternId extends string = string> = Win<PatternId> | Refusal<PatternId>;

/** The answer for ticked patterns: a {@link Result} with no `reading`, in which each pattern's `groups` is empty. */
export type TickedResult<PatternId extends string = string> =
  | Omit<Win<PatternId>, "reading">
  | (Omit<Refusal<PatternId>, "score"> & {
      /** Below the minimum: what the patterns are worth. */
      score?: Omit<Score<PatternId>, "reading">;
    });
