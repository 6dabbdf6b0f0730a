// The schemas of patterns and shapes.

import type { ScoringError } from "../errors/scoring-error.js";
import type { Condition } from "../format/condition.js";
import type { Hand } from "../format/hand.js";
import type { ByRound, Fallback, Pattern, Shape, Singles, Value } from "../format/pattern.js";
import { readHand } from "../hand/read.js";
import { COMPLETE } from "../patterns/rows.js";
import { CARD_LINE } from "../readings/card/card.js";
import { STANDARD } from "../readings/shapes.js";
import { tileKinds } from "./language-schema.js";
import { streakPoints } from "./payments-schema.js";
import {
  checked,
  either,
  flag,
  type Keys,
  list,
  type Names,
  object,
  oneKind,
  oneOf,
  opaque,
  optional,
  record,
  reference,
  type Schema,
  whole,
  words,
} from "./schema-parts.js";
import { basis, text } from "./text-schema.js";

const RESERVED_SHAPES: readonly string[] = [STANDARD, CARD_LINE, COMPLETE];

export function judgeHand(hand: unknown): ScoringError | undefined {
  try {
    readHand(hand);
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

export function shapes(): Schema<Readonly<Record<string, Shape>>> {
  const id = checked(words(), (given) =>
    RESERVED_SHAPES.includes(given) ? `"${given}" has a meaning already. Give the shape another id.` : undefined,
  );
  const name = optional(text());
  const entry = object<Singles>({ of: tileKinds(), count: optional(whole(1, 16)), apart: optional(whole(1, 8)) });
  const shape = oneKind<Shape>({
    pairs: object({ kind: oneOf(["pairs"]), name, pungs: optional(whole(0, 5)), fourAlike: optional(flag()) }),
    singles: object({ kind: oneOf(["singles"]), name, singles: list(entry, 1, 16), sets: optional(whole(0, 2)) }),
    bonus: object({ kind: oneOf(["bonus"]), name, robbed: optional(flag()) }),
  });
  return record(id, shape);
}

/** The keys that a patch can change, which are all but `id`. */
export function patternKeys(names: Names, test: Schema<Condition>): Keys<Omit<Pattern, "id">> {
  const patterns = optional(list(reference("pattern", names)));
  return {
    value: value(),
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
    alone: optional(flag()),
    qualifies: optional(oneOf(["always", "with-others", "never", "outright"])),
    fallback: optional(object<Fallback>({ atMost: whole(), ignoring: patterns, keeps: patterns })),
    off: optional(flag()),
    basis: optional(basis()),
    basisNote: optional(text()),
    example: optional(checked(opaque<Hand>(), (hand) => judgeHand(hand)?.message)),
  };
}
