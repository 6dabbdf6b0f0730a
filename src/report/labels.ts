import { TILE_IDS } from "../tiles/tile.js";
import type { Ending } from "../types/game.js";
import type { Hand, Suit, Tile, Wind, WinEvent } from "../types/hand.js";
import type { Locale } from "../types/text.js";
import { type ReportOptions, readLocale } from "./locale.js";
import { ENGLISH_LABELS } from "./locales/en-labels.js";
import { JAPANESE_LABELS } from "./locales/ja-labels.js";
import { tileName } from "./locales/tile-names.js";
import type { LabelWords } from "./locales/types.js";
import { SIMPLIFIED_LABELS } from "./locales/zh-hans-labels.js";
import { TRADITIONAL_LABELS } from "./locales/zh-hant-labels.js";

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

const WORDS: Readonly<Record<Locale, LabelWords>> = {
  en: ENGLISH_LABELS,
  "zh-Hant": TRADITIONAL_LABELS,
  "zh-Hans": SIMPLIFIED_LABELS,
  ja: JAPANESE_LABELS,
};

function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

/** Gives the names of tiles, winds, events, kinds of payment, a hand's fields, suits, endings and kinds of group. They are yours to change. */
export function labels(options?: ReportOptions): Labels {
  const locale = readLocale(options);
  const { winds, events, paymentKinds, fields, suits, endings, groupKinds } = WORDS[locale];
  const tiles = TILE_IDS.map((id) => [id, capitalised(tileName(TILE_IDS.indexOf(id), locale))]);
  return {
    locale,
    tiles: Object.fromEntries(tiles),
    winds: { ...winds },
    events: { ...events },
    paymentKinds: { ...paymentKinds },
    fields: { ...fields },
    suits: { ...suits },
    endings: { ...endings },
    groupKinds: { ...groupKinds },
  };
}
