// The words of reports. Each locale's are in locales/.

import { isLeftOut, readChoice, readObject } from "../input/fields.js";
import type { Locale } from "../types/text.js";
import { ENGLISH } from "./locales/en.js";
import type { Phrases } from "./locales/types.js";
import { SIMPLIFIED } from "./locales/zh-hans.js";
import { TRADITIONAL } from "./locales/zh-hant.js";

/** Options of {@link explain} and {@link describeRuleset}. */
export interface ReportOptions {
  /** English unless given. */
  locale?: Locale;
}

export const PHRASES: Readonly<Record<Locale, Phrases>> = {
  en: ENGLISH,
  "zh-Hant": TRADITIONAL,
  "zh-Hans": SIMPLIFIED,
};

const OPTIONS: ReadonlySet<string> = new Set(["locale"]);

export function readLocale(options: unknown): Locale {
  const { locale } = readObject(options ?? {}, "options", OPTIONS);
  return isLeftOut(locale) ? "en" : readChoice(locale, "locale", Object.keys(PHRASES) as Locale[]);
}

/** The key may be a user's own text, such as `constructor`. */
export function lookUp<Entry>(entries: Readonly<Record<string, Entry>>, key: string | undefined): Entry | undefined {
  return key !== undefined && Object.hasOwn(entries, key) ? entries[key] : undefined;
}

export function translate(word: string, locale: Locale): string {
  return lookUp(PHRASES[locale].words, word) ?? word;
}
