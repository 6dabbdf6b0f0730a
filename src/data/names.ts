import type { Locale, Named, Text } from "../types/text.js";

export function inLocale(text: Text, locale: Locale): string {
  if (typeof text === "string") return text;
  // One Chinese script stands in for the other, but neither for Japanese.
  if (locale === "ja") return text.ja ?? text.en;
  return text[locale] ?? text["zh-Hant"] ?? text["zh-Hans"] ?? text.en;
}

/** A text as a result carries it, in every language that it has. */
export function namedAs(id: string, text: Text = id): Named {
  const { ja, "ja-Latn": romaji } = typeof text === "string" ? { ja: undefined, "ja-Latn": undefined } : text;
  const names = {
    en: inLocale(text, "en"),
    "zh-Hant": inLocale(text, "zh-Hant"),
    "zh-Hans": inLocale(text, "zh-Hans"),
    ...(ja !== undefined && { ja }),
    ...(romaji !== undefined && { "ja-Latn": romaji }),
  };
  return { id, name: names.en, names };
}

export function nameOf({ name, names }: Named, locale: Locale): string {
  return locale === "en" ? name : (names[locale] ?? name);
}
