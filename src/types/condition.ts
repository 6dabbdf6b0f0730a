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
export type Count = number | { readonly min?: number; readonly max?: number };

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
  | { readonly all: readonly Condition[] }
  | { readonly any: readonly Condition[] }
  | { readonly not: Condition }
  | { readonly groups: GroupFilter }
  | {
      readonly combo: GroupFilter;
      readonly steps: readonly number[];
      readonly suits?: string;
      readonly distinct?: boolean;
    }
  | { readonly linked: GroupFilter; readonly by: "run" | "copies" | "suits"; readonly size: Count }
  | { readonly spread: Count }
  | { readonly tiles: TileKinds }
  | { readonly only: TileKinds }
  | {
      /** Holds if the winning tile is of these kinds, or is a joker that stands for one. */
      readonly winningTile: TileKinds;
    }
  | { readonly contains: string; readonly beforeWin?: boolean }
  | { readonly marked: "red" | "indicated" | "hidden-indicated" }
  | { readonly chowWait: "two-sided" | "edge" | "middle" }
  | { readonly shapes: readonly string[] }
  | { readonly fact: Fact }
  | { readonly round: readonly Wind[] };

/** A situation, the name of one of the ruleset's `conditions`, or a test; `is` asks for that many hits. */
export type Condition = Situation | (string & {}) | (Test & { readonly is?: Count });
