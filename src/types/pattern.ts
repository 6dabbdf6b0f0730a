import type { Condition, TileKinds } from "./condition.js";
import type { Hand } from "./hand.js";
import type { StreakPoints } from "./payments.js";
import type { Basis, Text } from "./text.js";

/** A number that depends on the round wind. */
export type ByRound = {
  /** The number in the east round. */
  readonly east: number;
  /** The number in the south round. */
  readonly south: number;
  /** The number in the west round. */
  readonly west: number;
  /** The number in the north round. */
  readonly north: number;
};

/** What a pattern is worth for each hit. `"limit"` is the ruleset's cap. */
export type Value = number | "limit" | ByRound | StreakPoints;

/** One row of a scoring table, or one line of a card. */
export interface Pattern<Id extends string = string> {
  /** Unique in its ruleset. */
  readonly id: Id;
  /** Its name for people; the id unless given. */
  readonly name?: Text;
  /** One line that says when it scores. */
  readonly description?: Text;
  /** What it is worth. */
  readonly value: Value;
  /** What it is worth in a hand with a claimed meld, if that differs. With `false` it needs a closed hand. */
  readonly open?: number | false;
  /** It multiplies each payment of the win, once whatever its count. */
  readonly multiplies?: number;
  /** It scores once if this holds. With neither `when` nor `each` it always scores. */
  readonly when?: Condition;
  /** It scores for each hit of this. */
  readonly each?: Condition;
  /** A table's own event: it scores only in a hand that lists its id in `announced`. */
  readonly announced?: boolean;
  /** The special shape that it scores. A shape is played only while a pattern that names it here holds. */
  readonly shape?: string;
  /** The shapes on which it is tested. `"complete"`, the default without `shape`, is all but `bonus` and `any` shapes. */
  readonly appliesTo?: readonly string[];
  /** A line in the card notation, without its `X` or `C` and value. */
  readonly line?: string;
  /** The card line allows no exposure. */
  readonly concealed?: boolean;
  /** Whether the card line pays more with no joker, whatever its section and its sets. */
  readonly jokerless?: boolean;
  /** Patterns that it removes, even if it is removed itself. */
  readonly replaces?: readonly string[];
  /** Patterns that lose the hits which lie inside its own groups or bonus tiles. */
  readonly replacesWithin?: readonly string[];
  /** Patterns that lose one hit. */
  readonly replacesOne?: readonly string[];
  /**
   * Of all the hits of the patterns in one pool, the most valuable choice scores in which no hit joins sets that the
   * others already connect, and no set is in two hits of one pattern.
   */
  readonly pool?: string;
  /** A reading that holds such patterns scores only those. They add up, and pass the cap. */
  readonly displaces?: boolean;
  /** It is the whole score. Of several, the most valuable is, and then the first listed. */
  readonly alone?: boolean;
  /**
   * Whether it counts toward the minimum: `always` (the default), `never`, or `with-others`, which is only if an
   * `always` pattern holds. With `outright` the hand needs no minimum.
   */
  readonly qualifies?: "always" | "with-others" | "never" | "outright";
  /** It is tested after the best reading is chosen, and takes the place of a score that is low enough. */
  readonly fallback?: Fallback;
  /** It scores and replaces nothing until house rules turn it on. */
  readonly off?: boolean;
  /** Where its value comes from. */
  readonly basis?: Basis;
  /** Any part of the row that has another basis. */
  readonly basisNote?: Text;
  /** A hand that scores it. */
  readonly example?: Hand;
}

/** When a pattern stands in for a poor score. The hand then wins, whatever the minimum, unless `needsMinimum`. */
export interface Fallback {
  /** The most that the hand's most valuable reading may be worth. */
  readonly atMost: number;
  /** Patterns left out of that worth. */
  readonly ignoring?: readonly string[];
  /** Patterns left out of that worth which also stay in the score. */
  readonly keeps?: readonly string[];
  /** A reading below the minimum counts as worth nothing. */
  readonly ofLegal?: boolean;
  /** The score with the fallback in it must still reach the minimum. */
  readonly needsMinimum?: boolean;
}

/** Some of the different single tiles that a shape is made of. */
export interface Singles {
  /** The kinds that they come from. */
  readonly of: TileKinds;
  /** More kinds, with suit letters, such as `"147a"`. Like letters are one suit, and others differ. */
  readonly lettered?: readonly string[];
  /** How many; all of those kinds unless given. */
  readonly count?: number;
  /** The least difference between two numbers of one suit. */
  readonly apart?: number;
}

/** A way to win besides sets and a pair. This list may grow. */
export type Shape = {
  /** Its name for people. */
  readonly name?: Text;
} & (
  | {
      /** So many pungs, and otherwise pairs. */
      readonly kind: "pairs";
      /** How many pungs stand beside the pairs. */
      readonly pungs?: number;
      /** Four of one tile count as two pairs. */
      readonly fourAlike?: boolean;
      /** Its pungs may be melds. */
      readonly melds?: boolean;
    }
  | {
      /** Different single tiles, and so many sets. */
      readonly kind: "singles";
      /** The different single tiles, one of which the hand has twice. */
      readonly singles: readonly Singles[];
      /** How many sets stand beside the singles. */
      readonly sets?: number;
      /** Its sets may be melds. */
      readonly melds?: boolean;
      /** False if no single is held twice. */
      readonly pair?: boolean;
    }
  | {
      /** Concealed groups of tiles that are no sets, and otherwise sets and a pair. */
      readonly kind: "knitted";
      /** Those groups, written with suit letters, such as `"147a"`. */
      readonly groups: readonly string[];
    }
  | {
      /** A win on a flower or season, with the hand one tile short. */
      readonly kind: "bonus";
      /** The winning flower may come from another seat. */
      readonly robbed?: boolean;
    }
  | {
      /** A win on an incomplete hand: its melds, any of its pungs, and the rest as singles. */
      readonly kind: "any";
    }
);
