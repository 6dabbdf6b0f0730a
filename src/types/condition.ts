import type { Wind, WinEvent } from "./hand.js";

/** A name for several kinds of tile. `flower` takes in the seasons; `bonus` is flowers and animals; `extracted` is the suit tiles and honours that were set aside. */
export type TileClass =
  | "characters"
  | "dots"
  | "bamboo"
  | "suited"
  | "terminal"
  | "simple"
  | "honour"
  | "wind"
  | "dragon"
  | "flower"
  | "animal"
  | "bonus"
  | "seat-wind"
  | "round-wind"
  | "seat-flower"
  | "spare-joker"
  | "extracted";

/** Some kinds of tile: a class, tiles in the short notation, or a list that joins several of either. */
export type TileKinds = TileClass | (string & {}) | readonly (TileClass | (string & {}))[];

/** An exact number, or bounds that include their ends. */
export type Count =
  | number
  | {
      /** The least number that will do. */
      readonly min?: number;
      /** The greatest number that will do. */
      readonly max?: number;
    };

/** The kinds of group that a filter tells apart. */
export type GroupKind = "chow" | "pung" | "kong" | "pair" | "single" | "knitted";

/** Which groups a test looks at. A group must meet every key that is given. */
export interface GroupFilter {
  /** Its kind, or a list of those that will do. `pung` includes kongs and longer sets. */
  readonly kind?: GroupKind | readonly GroupKind[];
  /** The group holds at least one of these tiles. */
  readonly of?: TileKinds;
  /** The number of its tiles. */
  readonly size?: Count;
  /** Melded from a discard. */
  readonly claimed?: boolean;
  /** Neither claimed nor completed by a winning discard. */
  readonly concealed?: boolean;
  /** A kong made by adding to a claimed pung. */
  readonly added?: boolean;
  /** Completed by the winning tile. */
  readonly winning?: boolean;
}

/** A yes-or-no test that is written as a bare name. */
export type Situation =
  WinEvent | "self-drawn" | "dealer-wins" | "dealer-discarded" | "agreed" | "open-wait" | "two-sided-chow";

/** A number that describes the hand. This list may grow. */
export type Fact =
  | "suits"
  | "melds"
  | "waits"
  | "completing-tiles"
  | "melded-copies"
  | "knitted-copies"
  | "tiles-played"
  | "dealer-streak"
  | "discards"
  | "hidden-indicators";

/** One test of a reading. It returns hits, each of which remembers its groups; no hits is false. This list may grow. */
export type Test =
  | {
      /** Holds if every one of these conditions does. */
      readonly all: readonly Condition[];
    }
  | {
      /** Holds if one of these conditions does. Its hits are those of them all. */
      readonly any: readonly Condition[];
    }
  | {
      /** Holds if this condition does not. */
      readonly not: Condition;
    }
  | {
      /** One hit for each group that passes this filter. */
      readonly groups: GroupFilter;
    }
  | {
      /** Groups that pass this filter, with numbers and suits as `steps` and `suits` say. */
      readonly combo: GroupFilter;
      /** How far each group's number lies above the first one's, from 0. */
      readonly steps: readonly number[];
      /** A letter a, b or c for each step. The same letter is the same suit, and another is another. */
      readonly suits?: string;
      /** Identical groups are different choices, and make a hit each. */
      readonly distinct?: boolean;
    }
  | {
      /** Groups that pass this filter, linked as `by` says. */
      readonly linked: GroupFilter;
      /** How the groups are linked: as a run of numbers, as copies, or as one number in different suits. */
      readonly by: "run" | "copies" | "suits";
      /** How many groups are linked. */
      readonly size: Count;
    }
  | {
      /** One hit for each tile whose four copies lie in this many groups. */
      readonly spread: Count;
    }
  | {
      /** One hit for each tile of these kinds, bonus tiles included. */
      readonly tiles: TileKinds;
    }
  | {
      /** Holds if the hand has no tile of another kind, bonus tiles and jokers apart. */
      readonly only: TileKinds;
    }
  | {
      /** Holds if the winning tile is of these kinds, or is a joker that stands for one. */
      readonly winningTile: TileKinds;
    }
  | {
      /** Holds if the hand has all of these tiles. */
      readonly contains: string;
      /** The winning tile is left out. */
      readonly beforeWin?: boolean;
    }
  | {
      /** One hit for each red five, or for each tile that an indicator or a hidden indicator points to. */
      readonly marked: "red" | "indicated" | "hidden-indicated";
    }
  | {
      /** Holds if the winning tile completes a chow in this way. */
      readonly chowWait: "two-sided" | "edge" | "middle";
    }
  | {
      /** Holds if the reading is in one of these shapes. */
      readonly shapes: readonly string[];
    }
  | {
      /** A number that describes the hand, to compare with `is`. */
      readonly fact: Fact;
    }
  | {
      /** Holds in these rounds. */
      readonly round: readonly Wind[];
    };

/** A situation, the name of one of the ruleset's `conditions`, or a test; `is` asks for that many hits. */
export type Condition =
  | Situation
  | (string & {})
  | (Test & {
      /** How many hits the test must have: an exact number, or `min` and `max`. At least one unless given. */
      readonly is?: Count;
    });
