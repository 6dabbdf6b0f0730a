import type { Condition, TileKinds } from "./condition.js";
import type { Hand, Wind } from "./hand.js";
import type { StreakPoints } from "./payments.js";
import type { Basis, Text } from "./text.js";

/** A number that depends on the round wind. */
export type ByRound = Readonly<Record<Wind, number>>;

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
  /** It scores once if this holds. With neither `when` nor `each` it always scores. */
  readonly when?: Condition;
  /** It scores for each hit of this. */
  readonly each?: Condition;
  /** The special shape that it scores. A shape is played only while a pattern that names it here holds. */
  readonly shape?: string;
  /** The shapes on which it is tested. `"complete"`, the default, is every shape but a win on a bonus tile. */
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

/** When a pattern stands in for a poor score. The hand then wins, whatever the minimum. */
export interface Fallback {
  /** The most that the hand's most valuable reading may be worth. */
  readonly atMost: number;
  /** Patterns left out of that worth. */
  readonly ignoring?: readonly string[];
  /** Patterns left out of that worth which also stay in the score. */
  readonly keeps?: readonly string[];
}

/** Some of the different single tiles that a shape is made of. */
export interface Singles {
  /** The kinds that they come from. */
  readonly of: TileKinds;
  /** How many; all of those kinds unless given. */
  readonly count?: number;
  /** The least difference between two numbers of one suit. */
  readonly apart?: number;
}

/**
 * A way to win besides sets and a pair. `pairs` is so many pungs and otherwise pairs. `singles` is different single
 * tiles, one of them twice, and so many sets. Neither allows a meld. `bonus` is a win on a flower or season with the
 * hand one tile short; `robbed` lets that tile come from a seat.
 */
export type Shape = { readonly name?: Text } & (
  | { readonly kind: "pairs"; readonly pungs?: number; readonly fourAlike?: boolean }
  | { readonly kind: "singles"; readonly singles: readonly Singles[]; readonly sets?: number }
  | { readonly kind: "bonus"; readonly robbed?: boolean }
);
