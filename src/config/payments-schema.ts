// The schemas of a ruleset's payments, and of a patch's changes to them.

import type { Condition } from "../types/condition.js";
import type {
  FalseWinRule,
  InstantChange,
  InstantRule,
  LiabilityRule,
  Payments,
  PaymentsChange,
  Rate,
  Shares,
  StreakPoints,
  Tier,
} from "../types/payments.js";
import { groupFilter } from "./language-schema.js";
import {
  checked,
  either,
  flag,
  identifier,
  isOptional,
  type Keys,
  list,
  mapKeys,
  matching,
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
import { basis, text } from "./text-schema.js";

/** The member of a union that has this key. */
type With<Union, Key extends string> = Extract<Union, Record<Key, unknown>>;

const RATES = "{ table }, { base, perPoint } or { start, doublesAfter }";

export function streakPoints(): Schema<StreakPoints> {
  return object<StreakPoints>({ base: whole(), perStreak: whole() });
}

export function rate(): Schema<Rate> {
  const band = matching(/^(0|[1-9]\d{0,14})$/, "Each key is a total, written as a whole number.");
  const table = checked(record(band, whole()), (bands) =>
    Object.keys(bands).length > 0 ? undefined : "Give at least one band.",
  );
  return either(
    RATES,
    object<With<Rate, "table">>({ table }),
    object<With<Rate, "perPoint">>({ base: whole(), perPoint: whole() }),
    object<With<Rate, "start">>({ start: whole(1), doublesAfter: whole() }),
  );
}

function liabilityRule(test: Schema<Condition>, names: Names): Schema<LiabilityRule> {
  return object<LiabilityRule>({
    fed: oneOf(["set", "meld", "last-meld", "discard"]),
    description: optional(text()),
    sets: optional(groupFilter()),
    fedSet: optional(groupFilter()),
    covers: optional(reference("pattern", names)),
    shown: optional(whole(0, 5)),
    claimedOnly: optional(flag()),
    sameSuit: optional(flag()),
    when: optional(test),
  });
}

function instantKeys(test: Schema<Condition>): Keys<InstantRule> {
  return {
    amount: whole(),
    each: test,
    name: optional(text()),
    dealt: optional(whole(1)),
    paidBy: optional(oneOf(["feeder", "feeder-alone"])),
    basis: optional(basis()),
  };
}

function falseWin(): Schema<FalseWinRule> {
  const total = either('a total from 0, or "limit"', whole(), oneOf(["limit"]));
  return either(
    "{ amount } or { total, as }",
    object<With<FalseWinRule, "amount">>({ amount: whole(), notAWinningHand: optional(whole()) }),
    object<With<FalseWinRule, "total">>({ total, as: oneOf(["self-draw", "declared"]) }),
  );
}

function tier(): Schema<Tier> {
  return object<Tier>({
    id: identifier(),
    name: optional(text()),
    from: whole(),
    fromRate: optional(whole(1)),
    rate: whole(),
  });
}

export function paymentKeys(test: Schema<Condition>, names: Names): Keys<Payments> {
  const share = either(`a whole multiple of the rate, ${RATES}`, whole(), rate());
  return {
    rate: rate(),
    timesFu: optional(flag()),
    tiers: optional(list(tier(), 0, 100)),
    shares: object<Shares>({ discarder: share, others: share, selfDraw: share }),
    discarderPaysAll: optional(flag()),
    missingShare: optional(oneOf(["discarder", "split"])),
    agreedDropsMissingShare: optional(flag()),
    selfDrawBonus: optional(whole()),
    dealerExtra: optional(streakPoints()),
    dealerTimes: optional(whole(1)),
    roundUpTo: optional(whole(1)),
    jokerless: optional(whole(1)),
    jokerlessExcept: optional(list(words())),
    liability: optional(record(identifier(), liabilityRule(test, names))),
    liableOnDiscard: optional(flag()),
    liableOnSelfDraw: optional(flag()),
    sharedLiability: optional(flag()),
    halfLiability: optional(flag()),
    partialLiability: optional(flag()),
    par: optional(whole()),
    counter: optional(whole()),
    discarderPaysCounters: optional(flag()),
    countersToEveryWinner: optional(flag()),
    readyDeposit: optional(whole()),
    draw: optional(whole()),
    notReady: optional(either('a whole number from 0, or "best-wait"', whole(), oneOf(["best-wait"]))),
    terminalDiscards: optional(whole()),
    instant: optional(record(identifier(), object<InstantRule>(instantKeys(test)))),
    instantMultiplier: optional(whole()),
    basisNote: optional(text()),
    falseWin: optional(falseWin()),
  };
}

function removable<T>(schema: Schema<T>): Schema<T | null> {
  return orNull(schema, "remove it");
}

/** In a patch any key may be left out, and one that a ruleset may lack may be `null`. */
export function changesTo<T>(keys: object): Keys<T> {
  return mapKeys(keys, (schema) => optional(isOptional(schema) ? removable(schema) : schema));
}

export function paymentChangeKeys(test: Schema<Condition>, names: Names): Keys<PaymentsChange> {
  const { rate: _, ...keys } = paymentKeys(test, names);
  return changesTo({
    ...keys,
    liability: optional(record(identifier(), removable(liabilityRule(test, names)))),
    instant: optional(record(identifier(), removable(object<InstantChange>(changesTo(instantKeys(test)))))),
  });
}
