import type { Ending } from "./game.js";
import type { Hand, Suit, Tile, Wind, WinEvent } from "./hand.js";
import type { Locale } from "./text.js";

/** A label for each of these ids. It may be asked for any other text, as a result's fields are. */
type LabelsOf<Id extends string> = Record<Id, string> & Record<string, string | undefined>;

/** The words that every screen needs, by id. */
export interface Labels {
  /** The language that they are in, which is also the key for a pattern's `names`. */
  locale: Locale;
  /** Every kind of tile, and the red fives. */
  tiles: LabelsOf<Tile>;
  /** For a seat or a round. */
  winds: Record<Wind, string>;
  /** For a hand's `events`. */
  events: Record<WinEvent, string>;
  /** For the `kind` of a payment, or of an entry in `pot`. An instant payment is named by its settlement's `kindNames`. */
  paymentKinds: LabelsOf<
    | "discard"
    | "share"
    | "self-draw"
    | "liability"
    | "counters"
    | "deposit"
    | "false-win"
    | "not-ready"
    | "terminal-discards"
  >;
  /** For the fields of a hand. */
  fields: Record<keyof Hand, string>;
  /** For a hand's `voidSuit`. */
  suits: Record<Suit, string>;
  /** For a ledger's `ending`. */
  endings: Record<Ending, string>;
  /** For the `kind` of a group. */
  groupKinds: LabelsOf<"chow" | "pung" | "kong" | "quint" | "sextet" | "pair" | "single" | "knitted">;
}
