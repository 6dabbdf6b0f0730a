// From any language tag to the nearest language that reports are written in.

import { isLeftOut, mistyped, readObject, readText } from "../input/fields.js";
import { plainName } from "../input/narrow.js";
import type { Locale, Offering } from "../types/text.js";

/** Options of {@link explain}, {@link describeRuleset} and {@link labels}. */
export interface ReportOptions {
  /** Any language tag, such as `navigator.language`. English unless given, and for a language that is no {@link Locale}. */
  locale?: Offering<Locale>;
}

const OPTIONS: ReadonlySet<string> = new Set(["locale"]);
const EXPECTED = 'a language tag, such as "en", "zh-TW" or "ja"';

/** With its likely script, so that `zh-tw` is `zh-hant-tw`. */
function withScript(tag: string): string {
  try {
    return new Intl.Locale(tag).maximize().baseName.toLowerCase();
  } catch {
    // The engine has no `Intl.Locale`, or the tag is of an old form such as `zh-yue-hk`.
    return tag;
  }
}

export function localeOfTag(value: unknown): Locale {
  if (isLeftOut(value)) return "en";
  // A system writes `zh_TW.UTF-8` and `en-US@posix`, and some browsers pass that on.
  const tag = plainName(readText(value, "locale", EXPECTED))
    .replace(/_/g, "-")
    .split(/[.@]/)[0];
  if (!/^([a-z]{1,8}(-[a-z\d]{1,8})*)?$/.test(tag)) mistyped("locale", value, EXPECTED);
  const parts = withScript(tag).split("-");
  if (parts[0] === "ja") return "ja";
  if (parts[0] !== "zh" && parts[0] !== "yue") return "en";
  const isTraditional = !parts.includes("hans") && parts.some((part) => /^(hant|tw|hk|mo|yue)$/.test(part));
  return isTraditional ? "zh-Hant" : "zh-Hans";
}

export function readLocale(options: unknown): Locale {
  return localeOfTag(readObject(options ?? {}, "options", OPTIONS).locale);
}
