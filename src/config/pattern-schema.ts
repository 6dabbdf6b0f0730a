// The schemas of patterns.

import { readHand } from "../hand/read.js";
import type { ScoringError } from "../input/scoring-error.js";
import { RESERVED_SHAPES } from "../shapes/kinds.js";
import type { Condition } from "../types/condition.js";
import type { Hand } from "../types/hand.js";
import type { ByRound, Fallback, Pattern, Value } from "../types/pattern.js";
import { streakPoints } from "./payments-schema.js";
import {
  checked,
  either,
  flag,
  identifier,
  type Keys,
  list,
  type Names,
  object,
  oneOf,
  opaque,
  optional,
  reference,
  type Schema,
  whole,
  words,
} from "./schema-parts.js";
import { basis, text } from "./text-schema.js";

export function judgeHand(hand: unknown): ScoringError | undefined {
  try {
    readHand(hand, "card");
    return undefined;
  } catch (error) {
    return error as ScoringError;
  }
}

export function byRound(): Schema<ByRound> {
  return object<ByRound>({ east: whole(), south: whole(), west: whole(), north: whole() });
}

function value(): Schema<Value> {
  const forms = 'a whole number from 0, "limit", { east, south, west, north }, or { base, perStreak }';
  return either(forms, whole(), oneOf(["limit"]), byRound(), streakPoints());
}

/** The keys that a patch can change, which are all but `id`. */
export function patternKeys(names: Names, test: Schema<Condition>): Keys<Omit<Pattern, "id">> {
  const patterns = optional(list(reference("pattern", names)));
  return {
    value: value(),
    open: optional(either("a whole number from 0, or false", whole(), oneOf([false]))),
    announced: optional(flag()),
    multiplies: optional(whole(1, 100)),
    name: optional(text()),
    description: optional(text()),
    when: optional(test),
    each: optional(test),
    shape: optional(reference("shape", names)),
    appliesTo: optional(list(reference("shape", names, RESERVED_SHAPES), 1)),
    line: optional(words()),
    concealed: optional(flag()),
    jokerless: optional(flag()),
    replaces: patterns,
    replacesWithin: patterns,
    replacesOne: patterns,
    pool: optional(identifier()),
    displaces: optional(flag()),
    alone: optional(flag()),
    qualifies: optional(oneOf(["always", "with-others", "never", "outright"])),
    fallback: optional(
      object<Fallback>({
        atMost: whole(),
        ignoring: patterns,
        keeps: patterns,
        ofLegal: optional(flag()),
        needsMinimum: optional(flag()),
      }),
    ),
    off: optional(flag()),
    basis: optional(basis()),
    basisNote: optional(text()),
    example: optional(checked(opaque<Hand>(), (hand) => judgeHand(hand)?.message)),
  };
}
