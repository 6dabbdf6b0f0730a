// The schemas of rulesets and house rules. They are made for the names in one configuration, so that a reference to
// nothing is found in the same pass as every other fault.

import { COUNT_IN_CENTS } from "../input/wording.js";
import type { Condition } from "../types/condition.js";
import type { GameChange, GameRules } from "../types/game-rules.js";
import type { Pattern } from "../types/pattern.js";
import type { Payments, PaymentsChange } from "../types/payments.js";
import type {
  CardSupply,
  FuTable,
  HouseRules,
  Impossibility,
  Patch,
  PatternChange,
  Play,
  Ruleset,
  TileSupply,
  Variant,
} from "../types/ruleset.js";
import { gameKeys } from "./game-rules-schema.js";
import { condition, tileKinds } from "./language-schema.js";
import { byRound, patternKeys } from "./pattern-schema.js";
import { changesTo, paymentChangeKeys, paymentKeys, rate } from "./payments-schema.js";
import {
  allOptional,
  either,
  flag,
  identifier,
  type Keys,
  list,
  type Names,
  object,
  oneOf,
  optional,
  orNull,
  record,
  reference,
  type Schema,
  whole,
  words,
} from "./schema-parts.js";
import { shapes } from "./shape-schema.js";
import { text } from "./text-schema.js";

const MOST_VARIANTS = 200;

/** A file may name its JSON Schema, for editors. */
type InFile<T> = T & { readonly $schema?: string };

function tileSupply(): Schema<TileSupply> {
  return object<TileSupply>({
    bonus: optional(tileKinds()),
    without: optional(tileKinds()),
    jokers: optional(whole(0, 4)),
    redFives: optional(flag()),
    indicators: optional(flag()),
    voidSuit: optional(flag()),
  });
}

function play(): Schema<Play> {
  return object<Play>({
    players: optional(whole(2, 4)),
    locksAllWaits: optional(flag()),
    mostWinners: optional(whole(1, 3)),
    repeatWhenReady: optional(flag()),
    repeatAfterAbort: optional(flag()),
    multipleWinners: optional(flag()),
    deadHand: optional(flag()),
    winnersLeave: optional(flag()),
    winnerDeals: optional(flag()),
    anyDealer: optional(flag()),
    repeatAfterWin: optional(flag()),
    repeatAfterDraw: optional(either('true, false or "without-kong"', flag(), oneOf(["without-kong"]))),
  });
}

function fuRounding(): Keys<Omit<FuTable, "patterns">> {
  return { roundUpTo: optional(whole(1)), unrounded: optional(list(whole(), 0, 100)) };
}

type Common = Pick<Ruleset, Exclude<keyof Ruleset & keyof Patch, "patterns" | "fu" | "payments" | "game">>;

/** The keys that a ruleset and a patch write alike. */
function commonKeys(test: Schema<Condition>): Keys<Common> {
  return {
    minimum: optional(either("a whole number from 0, or { east, south, west, north }", whole(), byRound())),
    cap: optional(orNull(whole(1), "have no cap")),
    stake: optional(whole(1, undefined, `. ${COUNT_IN_CENTS}`)),
    tiles: optional(tileSupply()),
    conditions: optional(record(identifier(), test)),
    shapes: optional(shapes()),
    play: optional(play()),
    impossible: optional(
      record(identifier(), object<Impossibility>({ when: test, message: text(), field: optional(identifier()) })),
    ),
  };
}

function patchKeys(names: Names): Keys<Patch> {
  const test = condition(names);
  const fields = patternKeys(names, test);
  const change: Schema<PatternChange | undefined> = optional(
    either(
      'true, false, a whole number from 0, "limit", or an object of the fields to change',
      flag(),
      whole(),
      oneOf(["limit"]),
      object<Extract<PatternChange, object>>(allOptional(fields)),
    ),
  );
  const add = optional(list(object<Pattern>({ id: identifier(), ...fields })));
  return {
    ...commonKeys(test),
    patterns: optional(record(reference("pattern", names), change)),
    add,
    fu: optional(object<NonNullable<Patch["fu"]>>({ ...fuRounding(), add })),
    payout: optional(rate()),
    game: optional(object<GameChange>(changesTo(gameKeys()))),
    payments: optional(object<PaymentsChange>(paymentChangeKeys(test, names))),
  };
}

export function makePatchSchema(names: Names): Schema<Patch> {
  return object<Patch>(patchKeys(names));
}

export function makeHouseRulesSchema(names: Names): Schema<InFile<HouseRules>> {
  return object<InFile<HouseRules>>({
    $schema: optional(words()),
    format: optional(oneOf([1])),
    id: optional(identifier()),
    name: optional(text()),
    variants: optional(list(reference("variant", names))),
    ...patchKeys(names),
  });
}

/** `patch` is the schema of a variant's patch, whose names are the ruleset's and its own. */
export function makeRulesetSchema(names: Names, patch: Schema<Patch>): Schema<InFile<Ruleset>> {
  const test = condition(names);
  const variant = object<Variant>({
    id: identifier(),
    patch,
    name: optional(text()),
    description: optional(text()),
    decides: optional(identifier()),
    includes: optional(list(reference("variant", names))),
  });
  const patterns = list(object<Pattern>({ id: identifier(), ...patternKeys(names, test) }));
  return object<InFile<Ruleset>>({
    format: oneOf([1]),
    id: identifier(),
    unit: identifier(),
    handSize: oneOf<number>([5, 8, 11, 14, 17]),
    patterns,
    payments: object<Payments>(paymentKeys(test, names)),
    $schema: optional(words()),
    name: optional(text()),
    description: optional(text()),
    card: optional(object<CardSupply>({ flowers: whole(0, 14), jokers: whole(0, 14) })),
    fu: optional(object<FuTable>({ patterns, ...fuRounding() })),
    game: optional(object<GameRules>(gameKeys())),
    minimumNote: optional(text()),
    limit: optional(whole(1)),
    variants: optional(list(variant, 0, MOST_VARIANTS)),
    chosen: optional(list(identifier(), 0, MOST_VARIANTS)),
    ...commonKeys(test),
  });
}
