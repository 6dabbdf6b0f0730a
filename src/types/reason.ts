import type { Tile, WinEvent } from "./hand.js";
import type { Named } from "./text.js";

/** The causes that each code can have. A locale that has no words for one fails to compile. */
export interface Causes {
  "bad-input":
    | "missing"
    | "suit-tile-as-bonus"
    | "no-feeder"
    | "not-in-dialect"
    | "unknown-pattern"
    | "pattern-off"
    | "fu-pattern"
    | "scores-once"
    | "no-line"
    | "several-lines"
    | "player-count"
    | "reserved-name"
    | "repeated-name"
    | "not-seated"
    | "streak-too-long"
    | "balance-too-large";
  "bad-notation": never;
  "tile-not-in-set": "not-played" | "which-flower" | "soap" | "no-bonus-tile";
  "bad-meld":
    | "bonus-in-meld"
    | "all-jokers"
    | "no-concealed-kong"
    | "no-added-kong"
    | "no-set"
    | "concealed-meld"
    | "no-exposure";
  "too-many-copies": never;
  "wrong-tile-count":
    | "waiting"
    | "flower-win"
    | "one-short"
    | "every-tile-counts"
    | "undeclared-kong"
    | "kong-is-three";
  "winning-tile-not-in-hand": never;
  "impossible-context":
    | "ruleset"
    | "empty-seat"
    | "own-seat"
    | "dealer-sits-east"
    | "chow-from-left"
    | "no-such-kong"
    | "too-few-played"
    | "too-many-indicators"
    | "uneven-indicators"
    | "discarded-joker"
    | "robbed-flower"
    | "needs-wall"
    | "needs-seat"
    | "needs-kong"
    | "needs-two-kongs"
    | "needs-bonus-tile"
    | "needs-only-copy"
    | "needs-only-concealed-copy"
    | "needs-closed-hand"
    | "needs-early-game"
    | "needs-later-discard"
    | "needs-dealer-from-wall"
    | "needs-joker"
    | "contested-wall"
    | "aborted-win"
    | "game-finished"
    | "other-player"
    | "tiles-lost"
    | "already-ready"
    | "too-few-points"
    | "transfer-to-oneself"
    | "table-short"
    | "repeated-winner"
    | "too-many-winners"
    | "different-discarders"
    | "too-many-times"
    | "ticks-conflict"
    | "against-circumstances"
    | "no-such-fu"
    | "no-such-part"
    | "dead-hand"
    | "out-of-hand"
    | "different-tiles"
    | "different-indicators"
    | "different-streaks"
    | "different-counters"
    | "different-deposits"
    | "different-rounds"
    | "different-dealers";
  "tile-locked": "winning-tile" | "any-wait";
  "not-a-winning-hand":
    | "no-shape"
    | "not-played"
    | "four-alike"
    | "void-suit"
    | "no-flower-win"
    | "no-line"
    | "stray-exposure"
    | "concealed-line"
    | "joker-in-pair";
  "below-minimum": never;
}

/** Why a hand is refused. Where several apply, the first listed is given. This list may grow. */
export type Code = keyof Causes;

/** Which of a code's causes a refusal has. This list may grow. */
export type Why<Among extends Code = Code> = Causes[Among];

/** What a refusal carries beside its code and message. */
export interface Details<Among extends Code = Code> {
  /** The field at fault. */
  field?: string;
  /** Where in that field's text, counted from 0. */
  position?: number;
  /** The nearest known name, or the id of the nearest card line. */
  nearest?: string;
  /** The tiles that the nearest card line lacks. */
  lacks?: Tile[];
  /** The tile at fault. */
  tile?: Tile;
  /** The meld at fault. */
  meld?: string;
  /** The tiles held, or the points that count toward the minimum. */
  have?: number;
  /** The tiles or points needed. */
  need?: number;
  /** Which of the code's causes it is, such as `empty-seat`. This list may grow. */
  why?: Why<Among>;
  /** The ids of the ticked patterns at fault. */
  patterns?: string[];
  /** Their names. */
  patternNames?: Named[];
  /** The event at fault. */
  event?: WinEvent;
  /** The ruleset's own words for the cause: an impossible situation, a shape's name, or a note on the minimum. */
  words?: Named;
}

/** The details that each code always has. */
interface SureDetails {
  "bad-input": "field";
  "bad-notation": "field" | "position";
  "tile-not-in-set": "tile";
  "bad-meld": "meld";
  "too-many-copies": "tile";
  "wrong-tile-count": "have" | "need";
  "winning-tile-not-in-hand": "tile";
  "impossible-context": "field";
  "tile-locked": "tile";
  "not-a-winning-hand": never;
  "below-minimum": "have" | "need";
}

/** Why a hand is refused. Checking its `code` makes that code's details sure. */
export type Reason<Among extends Code = Code> = {
  [Each in Among]: Details<Each> &
    Required<Pick<Details, SureDetails[Each]>> & {
      /** For programs. */
      code: Each;
      /** For people, in English. Its wording may change. */
      message: string;
    };
}[Among];
