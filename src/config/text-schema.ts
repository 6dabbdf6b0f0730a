import type { Basis, Text } from "../types/text.js";
import { either, object, oneOf, optional, type Schema, words } from "./schema-parts.js";

export function text(): Schema<Text> {
  const translated = object<Exclude<Text, string>>({
    en: words(),
    "zh-Hant": optional(words()),
    "zh-Hans": optional(words()),
    ja: optional(words()),
    "ja-Latn": optional(words()),
  });
  return either("text, or an object with en", words(), translated);
}

export function basis(): Schema<Basis> {
  return oneOf(["stated", "common", "picked"]);
}
