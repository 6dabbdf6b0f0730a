import type { Text } from "../../src/types/text.js";

/** A name in English, Japanese, romaji and Chinese. */
export function named(
  en: string,
  ja: string,
  romaji: string,
  traditional: string,
  simplified: string = traditional,
): Text {
  return { en, "zh-Hant": traditional, "zh-Hans": simplified, ja, "ja-Latn": romaji };
}

/** A sentence in English, Chinese and Japanese. */
export function sentence(en: string, traditional: string, simplified: string, ja: string): Text {
  return { en, "zh-Hant": traditional, "zh-Hans": simplified, ja };
}
