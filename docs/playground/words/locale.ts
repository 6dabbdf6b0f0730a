// The language that the page speaks: the player's choice, or else the browser's. Read it while drawing and never at the
// top of a module, since it can change. The page is then drawn again.

import { type Labels, type Locale, labels } from "mahjong-scoring";
import { attempt } from "../state/attempt.js";
import { PLAIN_TEXT, stored } from "../state/stored.js";

/** In the order of a phrase's four texts. */
export const LOCALES = ["en", "zh-Hant", "zh-Hans", "ja"] as const satisfies readonly Locale[];

export const LOCALE_NAMES: Readonly<Record<Locale, string>> = {
  en: "English",
  "zh-Hant": "繁體中文",
  "zh-Hans": "简体中文",
  ja: "日本語",
};

const chosen = stored("language", PLAIN_TEXT, { steps: 0 });
let last: { tag: string; labels: Labels } | undefined;

/** The library's `labels()` in the page's language: tiles, winds, events, a hand's fields, kinds of payment and more. */
export function names(): Labels {
  const tag = chosen.value || navigator.language;
  if (last?.tag !== tag) last = { tag, labels: attempt(() => labels({ locale: tag })).value ?? labels() };
  return last.labels;
}

/** For the library's `locale` option, as in `explain(error, { locale: locale() })`. */
export function locale(): Locale {
  return names().locale;
}

export function chooseLocale(next: Locale): void {
  chosen.change(() => next);
}
