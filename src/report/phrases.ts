// The words of reports. Each locale's are in locales/.

import { unitFor } from "../input/wording.js";
import type { Locale } from "../types/text.js";
import { ENGLISH } from "./locales/en.js";
import { JAPANESE } from "./locales/ja.js";
import type { Phrases } from "./locales/types.js";
import { SIMPLIFIED } from "./locales/zh-hans.js";
import { TRADITIONAL } from "./locales/zh-hant.js";

export const PHRASES: Readonly<Record<Locale, Phrases>> = {
  en: ENGLISH,
  "zh-Hant": TRADITIONAL,
  "zh-Hans": SIMPLIFIED,
  ja: JAPANESE,
};

/** The key may be a user's own text, such as `constructor`. */
export function lookUp<Entry>(entries: Readonly<Record<string, Entry>>, key: string | undefined): Entry | undefined {
  return key !== undefined && Object.hasOwn(entries, key) ? entries[key] : undefined;
}

export function translate(word: string, locale: Locale): string {
  return lookUp(PHRASES[locale].words, word) ?? word;
}

/** The unit as it stands after this number. */
export function writeUnit(count: number | undefined, unit: string, locale: Locale): string {
  return unitFor(count, translate(unit, locale));
}

/** Such as `3 faan` or `1 point`. */
export function writeAmount(count: number, unit: string, locale: Locale): string {
  return `${count} ${writeUnit(count, unit, locale)}`;
}
