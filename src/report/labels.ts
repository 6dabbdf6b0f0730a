import { TILE_IDS } from "../tiles/tile.js";
import type { Labels } from "../types/labels.js";
import type { Locale } from "../types/text.js";
import { type ReportOptions, readLocale } from "./locale.js";
import { ENGLISH_LABELS } from "./locales/en-labels.js";
import { JAPANESE_LABELS } from "./locales/ja-labels.js";
import { tileName } from "./locales/tile-names.js";
import type { LabelWords } from "./locales/types.js";
import { SIMPLIFIED_LABELS } from "./locales/zh-hans-labels.js";
import { TRADITIONAL_LABELS } from "./locales/zh-hant-labels.js";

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
