import type { Hand, Wind } from "./hand.js";
import type { Result, Settlement, TickedResult } from "./result.js";

/** Patterns that were ticked: counts by id, from 0 to 99, or a list of ids in which a repeat counts again. */
export type PatternCounts = Readonly<Record<string, number>> | readonly string[];

/** An evening's play, as an app stores it. Undo is dropping the last entry. */
export interface Game {
  /** The version of this format; 2 unless given. A game in format 1 was already paid, so all its entries are agreed. */
  format?: 1 | 2;
  /**
   * In turn order, the first dealer first, and as many as the ruleset seats. Names are any different texts of 1 to 100
   * characters but `wall`, `nobody` and `table`.
   */
  players: readonly string[];
  /**
   * Each player's opening points and balance; the ruleset's unless given. The stake does not multiply it. With 0, only
   * the balances open at 0.
   */
  start?: number;
  /** The round after which a game ends; the ruleset's unless given. */
  lastRound?: Wind | "none";
  /** All that happened, in order; at most 100,000. */
  entries: readonly Entry[];
}

/** One thing that happened at the table. This list may grow. */
export type Entry = (
  | WinEntry
  | DrawEntry
  | FalseWinEntry
  | InstantEntry
  | ReadyEntry
  | TransferEntry
  | PaidEntry
  | NewGameEntry
) & {
  /** Any text of up to 2,000 characters. It changes nothing. */
  note?: string;
  /** The table did this as written, whatever the rules would say. Nothing is added to it, asked for or judged. */
  agreed?: boolean;
};

/** A hand was won. */
export interface WinEntry {
  /** Which kind of entry this is. */
  type: "win";
  /** The discarder's name, or `"wall"` for a self-draw. */
  from: string;
  /** One, or several where the ruleset lets them win on one discard. */
  winners: readonly Winner[];
  /** Where any seat may deal: the player whom the dice made east, for this win only. */
  east?: string;
}

/** A hand ended with no winner. */
export interface DrawEntry {
  /** Which kind of entry this is. */
  type: "draw";
  /** Somebody made a kong. A kong's `instant` entry in this hand says so too. */
  kong?: boolean;
  /** The players whose hands had a wait, besides those with a `ready` entry in this hand. */
  ready?: readonly string[];
  /** The players whose discards were all 1s, 9s and honours, none of them claimed. */
  terminalDiscards?: readonly string[];
  /** The hands that did not win, where a ready one is paid by its worth. */
  hands?: readonly (HandAtDraw & {
    /** Whose it is. */
    player: string;
  })[];
  /** The hand was broken off, and nobody pays. */
  aborted?: boolean;
}

/** A hand when the wall ran out. */
export type HandAtDraw =
  | {
      /** It is ready, and its best wait is worth this. */
      total: number;
    }
  | {
      /** Its tiles, one short of a win. With no wait it is not ready. */
      hand: Pick<Hand, "tiles" | "melds" | "bonus" | "voidSuit">;
    };

/** Why a declared win was none: the hand was complete but worth too little, or it was not complete. */
export type FalseWinCause = "below-minimum" | "not-a-winning-hand";

/** A declared win was none. The penalty is paid, and the hand starts again, or with `play.deadHand` goes on. */
export interface FalseWinEntry {
  /** Which kind of entry this is. */
  type: "false-win";
  /** Who declared it. */
  player: string;
  /** The discarder's name, or `"wall"`. */
  from: string;
  /** It is asked for where the penalties differ. */
  cause?: FalseWinCause;
}

/** A kong or bonus tiles were paid for during play. */
export interface InstantEntry {
  /** Which kind of entry this is. */
  type: "instant";
  /** Who is paid. */
  player: string;
  /** The id of one of the ruleset's instant payments. */
  kind: string;
  /** How many times, up to 99; 1 unless given. */
  count?: number;
  /** The feeder, where the rule charges one. */
  from?: string;
  /** The tiles were in the hand as dealt. */
  dealt?: boolean;
}

/** A player declared a ready hand, and put down a deposit if the ruleset has one. Their win then scores it. */
export interface ReadyEntry {
  /** Which kind of entry this is. */
  type: "ready";
  /** Who declared. */
  player: string;
}

/** Money changed hands for a reason that the rules do not know. */
export interface TransferEntry {
  /** Which kind of entry this is. */
  type: "transfer";
  /** A player who sits or once sat, or `"table"`. */
  from: string;
  /** A player who sits or once sat, or `"table"`. */
  to: string;
  /** A whole number above 0. The stake does not multiply it. */
  amount: number;
}

/** A debt, or part of one, was handed over. It lowers `debts`, and leaves the balances alone. */
export interface PaidEntry extends Omit<TransferEntry, "type"> {
  /** Which kind of entry this is. */
  type: "paid";
}

/** Play starts again from the first deal, with fresh points. Balances run on. */
export interface NewGameEntry {
  /** Which kind of entry this is. */
  type: "new-game";
  /** Replaces the last order. Newcomers open at `start`, and leavers keep their balances. */
  players?: readonly string[];
}

/** A hand, less all that a ledger knows. */
export type WinnersHand = Omit<
  Hand,
  "seat" | "from" | "round" | "dealer" | "dealerStreak" | "liable" | "counters" | "deposits" | "out"
>;

/** One winner of a hand, with a total, ticked patterns or tiles. */
export type Winner = {
  /** The winner's name. */
  player: string;
  /** The name of the player who pays for the table, or `"nobody"`. */
  liable?: string;
} & (
  | {
      /** What `score` reports as `total`. */
      total: number;
      /** The hand's fu, where the price depends on it. */
      fu?: number;
      /** On a card: the payments are multiplied for a hand with no joker. */
      jokerless?: boolean;
      /** What `score` reports as `multiplier`. */
      multiplier?: number;
      /** The part of the total that the liable player answers for, where that could be less than all. */
      liableTotal?: number;
    }
  | {
      /** The patterns as they score, as counts by id or as a list of ids. */
      patterns: PatternCounts;
      /** The hand's fu, where the price depends on it. */
      fu?: number;
      /** On a card: the hand has no joker. */
      jokerless?: boolean;
      /** The hand has no claimed meld. It is asked for when a ticked pattern's value turns on it. */
      closed?: boolean;
    }
  | {
      /** The tiles, and all else of a hand that the game does not tell. */
      hand: WinnersHand;
    }
);

/** What one entry did. */
export interface HistoryItem {
  /** The round of the hand in which it was made; for `new-game`, the new one. */
  round: Wind;
  /** Where the players sat in that hand. */
  seats: Record<string, Wind>;
  /** The gain or loss of every seated player, and of any leaver whom the entry names. */
  net: Record<string, number>;
  /** One for each winner, in the entry's order: a `Settlement` for a total, and else the result. */
  results: (Result | TickedResult | Settlement)[];
}

/** One payment that settles up. */
export interface Debt {
  /** A player who is below `start`, or who has been paid too much. */
  from: string;
  /** A player who is above `start`, or `"table"` for what lies there. */
  to: string;
  /** A whole number above zero. */
  amount: number;
}

/** Why a game is over. This list may grow. */
export type Ending = "last-round" | "below-zero" | "dealer-stops" | "goal";

/** One player's rank in a game. */
export interface Standing {
  /** The player's name. */
  player: string;
  /** From 1. Equals may share one. */
  place: number;
  /** Their points in this game, with any deposits that its end gave them. */
  points: number;
  /** The result: the points less the return points, with the bonus of the place and any penalties. */
  score: number;
}

/** Where a game stands after its last entry. */
export interface Ledger {
  /** Of everybody who sits or once sat. With `table`, they sum to the opening balances. */
  balances: Record<string, number>;
  /** What lies on the table. */
  table: number;
  /** Where the players sit in the next hand. */
  seats: Record<string, Wind>;
  /** The next hand's round wind. */
  round: Wind;
  /** Which of the round's dealers deals it, from 1. */
  dealerNumber: number;
  /** How many times that dealer has repeated. */
  dealerStreak: number;
  /** The counters that the next winner is paid for; 0 where the ruleset has none. */
  counters: number;
  /** Those who have left the hand that is being played, in that order. */
  out: string[];
  /** The game is over. Its round, seats and the like are those of the hand that would follow. */
  finished: boolean;
  /** Why it is over, if it is. */
  ending?: Ending;
  /** This game's ranking, best first. */
  standings: Standing[];
  /** The standings as each `new-game` closed them, oldest first. */
  games: Standing[][];
  /** One item for each entry. */
  history: HistoryItem[];
  /** The fewest transfers that settle up what is not yet `paid`, by payer and then payee, in the order of first sitting down. */
  debts: Debt[];
}
