// A refusal, or a problem with a claim, in a player's words, made from the reason's details and never from its message.

import { nameOf } from "../data/names.js";
import type { Problem } from "../scoring/validate.js";
import { readSpellings } from "../tiles/notation/spellings.js";
import { flatten } from "../tiles/notation/written.js";
import type { Score } from "../types/result.js";
import type { Locale } from "../types/text.js";
import { ENGLISH_REFUSALS } from "./locales/en-refusals.js";
import { JAPANESE_REFUSALS } from "./locales/ja-refusals.js";
import { tileName } from "./locales/tile-names.js";
import type { RefusalPhrases, Sentences } from "./locales/types.js";
import { SIMPLIFIED_REFUSALS } from "./locales/zh-hans-refusals.js";
import { TRADITIONAL_REFUSALS } from "./locales/zh-hant-refusals.js";
import { lookUp, writeUnit } from "./phrases.js";

export const REFUSAL_PHRASES: Readonly<Record<Locale, RefusalPhrases>> = {
  en: ENGLISH_REFUSALS,
  "zh-Hant": TRADITIONAL_REFUSALS,
  "zh-Hans": SIMPLIFIED_REFUSALS,
  ja: JAPANESE_REFUSALS,
};

type Slots = Readonly<Record<string, string | number | undefined>>;

const SLOT = /\{(\w+)\}/g;

function fill(sentences: Sentences | undefined, slots: Slots): string | undefined {
  return [sentences ?? []]
    .flat()
    .find((sentence) => [...sentence.matchAll(SLOT)].every(([, name]) => slots[name] !== undefined))
    ?.replace(SLOT, (_, name: string) => String(slots[name]));
}

function nameTiles(text: string | undefined, locale: Locale): string | undefined {
  const read = readSpellings(text ?? "");
  const names = "loose" in read ? flatten(read).map((tile) => tileName(tile, locale)) : [];
  return names.join(REFUSAL_PHRASES[locale].comma) || undefined;
}

function slotsOf(reason: Problem, unit: string | undefined, locale: Locale): Slots {
  const { field, position, nearest, lacks, tile, meld, have, need, event, words, claimed, pattern, replacedBy } =
    reason;
  const phrases = REFUSAL_PHRASES[locale];
  return {
    // A player knows melds[1].tiles as the melds.
    field: lookUp(phrases.fields, field?.split(/[.[]/)[0]),
    position: position === undefined ? undefined : position + 1,
    nearest,
    lacks: nameTiles(lacks?.join(" "), locale),
    tile: nameTiles(tile, locale),
    meld: nameTiles(meld, locale),
    have,
    need,
    unit: unit && writeUnit(need ?? have, unit, locale),
    event: lookUp(phrases.events, event),
    words: words && nameOf(words, locale),
    claimed,
    patterns: reason.patternNames?.map((named) => nameOf(named, locale)).join(phrases.comma) || undefined,
    pattern: words ? nameOf(words, locale) : pattern,
    replacedBy: replacedBy && nameOf(replacedBy, locale),
  };
}

/** One line. Only a code that this release does not know falls back on the message. */
export function wordRefusal(
  reason: Problem,
  score: Pick<Score, "unit" | "uncapped"> | undefined,
  locale: Locale,
): string {
  const { code, why, have, message } = reason;
  const { codes, causes, claims, nearestLine, notAllCount, space } = REFUSAL_PHRASES[locale];
  const slots = slotsOf(reason, score?.unit, locale);
  const ofClaim = lookUp(claims, code);
  if (ofClaim) return fill(lookUp(claims, why), slots) ?? fill(ofClaim, slots) ?? message;
  const cause = fill(lookUp(lookUp(causes, code) ?? {}, why), slots) ?? fill(lookUp(codes, code), slots) ?? message;
  const someAreIdle = score !== undefined && have !== undefined && have < score.uncapped && !reason.words;
  return [cause, code === "not-a-winning-hand" && fill(nearestLine, slots), someAreIdle && notAllCount]
    .filter(Boolean)
    .join(space);
}
