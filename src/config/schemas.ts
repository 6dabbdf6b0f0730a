// The schemas of rulesets and house rules. They are made for the names in one configuration, so that a reference to
// nothing is found in the same pass as every other fault.

import * as z from "zod/mini";
import type { ScoringError } from "../errors/scoring-error.js";
import { readHand } from "../hand/read.js";
import { COMPLETE } from "../patterns/rows.js";
import { CARD_LINE } from "../readings/card/card.js";
import { STANDARD } from "../readings/shapes.js";
import { WINDS } from "../tiles/wind.js";
import { condition, groupFilter, tileKinds } from "./language-schema.js";
import {
  checked,
  either,
  flag,
  identifier,
  judged,
  list,
  object,
  oneOf,
  record,
  reference,
  type Schema,
  whole,
  words,
} from "./schema-parts.js";

/** What references may name. Where a set is missing, any name will do. */
export interface Names {
  patterns?: ReadonlySet<string>;
  conditions?: ReadonlySet<string>;
  shapes?: ReadonlySet<string>;
  variants?: ReadonlySet<string>;
}

type Keys = Record<string, Schema>;

const RESERVED_SHAPES: readonly string[] = [STANDARD, CARD_LINE, COMPLETE];
const MOST_VARIANTS = 200;

const text = (): Schema =>
  either("text, or an object with en", words(), object({ en: words() }, { "zh-Hant": words(), "zh-Hans": words() }));
const basis = (): Schema => oneOf(["stated", "common", "picked"]);
const byRound = (): Schema => object(Object.fromEntries(WINDS.map((wind) => [wind, whole()])));
const streakPoints = (): Schema => object({ base: whole(), perStreak: whole() });

export function judgeHand(hand: unknown): ScoringError | undefined {
  try {
    readHand(hand);
    return undefined;
  } catch (error) {
    return error as ScoringError;
  }
}

function rate(): Schema {
  const band = z.string().check(z.regex(/^(0|[1-9]\d{0,14})$/, "Each key is a total, written as a whole number."));
  const table = checked<object>(record(band, whole()), (bands) =>
    Object.keys(bands).length > 0 ? undefined : "Give at least one band.",
  );
  return either(
    "{ table }, { base, perPoint } or { start, doublesAfter }",
    object({ table }),
    object({ base: whole(), perPoint: whole() }),
    object({ start: whole(1), doublesAfter: whole() }),
  );
}

function shape(): Schema {
  const name = text();
  const singles = list(object({ of: tileKinds() }, { count: whole(1, 16), apart: whole(1, 8) }), 1, 16);
  return either(
    "a shape",
    object({ kind: oneOf(["pairs"]) }, { name, pungs: whole(0, 5), fourAlike: flag() }),
    object({ kind: oneOf(["singles"]), singles }, { name, sets: whole(0, 2) }),
    object({ kind: oneOf(["bonus"]) }, { name, robbed: flag() }),
  );
}

function patternKeys(names: Names, test: Schema): Keys {
  const patterns = list(reference("pattern", names.patterns));
  return {
    name: text(),
    description: text(),
    when: test,
    each: test,
    shape: reference("shape", names.shapes),
    appliesTo: list(reference("shape", names.shapes && new Set([...RESERVED_SHAPES, ...names.shapes])), 1),
    line: words(),
    concealed: flag(),
    jokerless: flag(),
    replaces: patterns,
    replacesWithin: patterns,
    alone: flag(),
    qualifies: oneOf(["always", "with-others", "never", "outright"]),
    fallback: object({ atMost: whole() }, { ignoring: patterns, keeps: patterns }),
    off: flag(),
    basis: basis(),
    basisNote: text(),
    example: checked(record(words(), z.unknown()), (hand) => judgeHand(hand)?.message),
  };
}

function paymentKeys(test: Schema): Keys {
  const share = either("a multiple of the rate, or a rate", whole(), rate());
  const liability = object(
    { fed: oneOf(["set", "meld", "last-meld", "discard"]) },
    { description: text(), sets: groupFilter(), shown: whole(0, 5), claimedOnly: flag(), sameSuit: flag(), when: test },
  );
  const total = either('a total, or "limit"', whole(), oneOf(["limit"]));
  return {
    shares: object({ discarder: share, others: share, selfDraw: share }),
    discarderPaysAll: flag(),
    selfDrawBonus: whole(),
    dealerExtra: streakPoints(),
    jokerless: whole(1),
    jokerlessExcept: list(words()),
    liability: record(identifier(), liability),
    liableOnDiscard: flag(),
    liableOnSelfDraw: flag(),
    instant: record(
      identifier(),
      object({ amount: whole(), each: test }, { name: text(), dealt: whole(1), basis: basis() }),
    ),
    instantMultiplier: whole(),
    basisNote: text(),
    falseWin: either(
      "{ amount } or { total, as }",
      object({ amount: whole() }),
      object({ total, as: oneOf(["self-draw", "declared"]) }),
    ),
  };
}

/** The parts that a ruleset and a patch have in common. */
function commonParts(names: Names): { keys: Keys; pattern: Schema; change: Schema; payments: Keys } {
  const test = condition(names.conditions);
  const value = either(
    'a whole number, "limit", a number for each round, or { base, perStreak }',
    whole(),
    oneOf(["limit"]),
    byRound(),
    streakPoints(),
  );
  const shapeId = judged((id) =>
    RESERVED_SHAPES.includes(id) ? `"${id}" has a meaning already. Give the shape another id.` : undefined,
  );
  const repeatAfterDraw = either('true, false or "without-kong"', flag(), oneOf(["without-kong"]));
  const optionalKeys = patternKeys(names, test);
  return {
    keys: {
      minimum: either("a whole number, or one for each round", whole(), byRound()),
      cap: z.nullable(whole(1)),
      stake: whole(1),
      tiles: object({}, { bonus: tileKinds(), without: tileKinds() }),
      conditions: record(identifier(), test),
      shapes: record(shapeId, shape()),
      play: object({}, { multipleWinners: flag(), anyDealer: flag(), repeatAfterWin: flag(), repeatAfterDraw }),
    },
    pattern: object({ id: identifier(), value }, optionalKeys),
    change: either(
      'true, false, a whole number, "limit", or the fields to change',
      flag(),
      whole(),
      oneOf(["limit"]),
      object({}, { value, ...optionalKeys }),
    ),
    payments: paymentKeys(test),
  };
}

function patchKeys(names: Names): Keys {
  const { keys, pattern, change, payments } = commonParts(names);
  const patterns = record(reference("pattern", names.patterns), change);
  return { ...keys, patterns, add: list(pattern), payout: rate(), payments: object({}, payments) };
}

export function makePatchSchema(names: Names): Schema {
  return object({}, patchKeys(names));
}

export function makeHouseRulesSchema(names: Names): Schema {
  const variants = list(reference("variant", names.variants));
  return object(
    {},
    { $schema: words(), format: oneOf([1]), id: identifier(), name: text(), variants, ...patchKeys(names) },
  );
}

/** `patch` is the schema of a variant's patch, whose names are the ruleset's and its own. */
export function makeRulesetSchema(names: Names, patch: Schema): Schema {
  const { keys, pattern, payments } = commonParts(names);
  const { shares, ...optionalPayments } = payments;
  const variant = object({ id: identifier(), patch }, { name: text(), description: text(), decides: identifier() });
  return object(
    {
      format: oneOf([1]),
      id: identifier(),
      unit: identifier(),
      handSize: oneOf([5, 8, 11, 14, 17]),
      patterns: list(pattern),
      payments: object({ rate: rate(), shares }, optionalPayments),
    },
    {
      $schema: words(),
      name: text(),
      description: text(),
      card: object({ flowers: whole(0, 14), jokers: whole(0, 14) }),
      limit: whole(1),
      variants: list(variant, 0, MOST_VARIANTS),
      ...keys,
    },
  );
}
