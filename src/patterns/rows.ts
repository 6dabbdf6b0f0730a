// A ruleset's patterns, compiled and sorted by the shapes on which they are tested.

import { uncheckedRuleset } from "../errors/scoring-error.js";
import { printable } from "../errors/wording.js";
import type { Condition } from "../format/condition.js";
import type { ByRound, Pattern, Value } from "../format/pattern.js";
import type { Ruleset } from "../format/ruleset.js";
import type { Locale, Text } from "../format/text.js";
import type { Table } from "../hand/read.js";
import { WINDS } from "../tiles/wind.js";
import { compileCondition, type Scope } from "./conditions.js";
import { type Guard, guardOf, guardOfAll } from "./guard.js";
import { BARE_HIT, type CompiledTest, everyGroup, NO_HITS } from "./hits.js";

/** In `appliesTo`: every shape but a win on a flower. */
export const COMPLETE = "complete";

export interface Row extends Guard {
  source: Pattern;
  id: string;
  /** Its place in the ruleset. */
  index: number;
  name: string;
  /** For messages. */
  printableName: string;
  traditional: string;
  simplified: string;
  test: CompiledTest;
  counted: boolean;
  byRound: readonly number[];
  perStreak: number;
  alone: boolean;
  qualifies: NonNullable<Pattern["qualifies"]>;
  makesShape: boolean;
  /** The indexes of those rows. */
  replaces: readonly number[];
  replacesWithin: readonly number[];
}

export function inLocale(text: Text, locale: Locale): string {
  if (typeof text === "string") return text;
  return text[locale] ?? text["zh-Hant"] ?? text["zh-Hans"] ?? text.en;
}

export function limitOf({ cap, limit }: Ruleset): number {
  return cap ?? limit ?? uncheckedRuleset('Something is worth "limit", but there is no cap or limit');
}

export function listByRound(value: number | ByRound): number[] {
  return WINDS.map((wind) => (typeof value === "number" ? value : value[wind]));
}

function compileValue(value: Value, ruleset: Ruleset): Pick<Row, "byRound" | "perStreak"> {
  if (value === "limit") return { byRound: listByRound(limitOf(ruleset)), perStreak: 0 };
  if (typeof value === "object" && "perStreak" in value)
    return { byRound: listByRound(value.base), perStreak: value.perStreak };
  return { byRound: listByRound(value), perStreak: 0 };
}

export function valueAt({ byRound, perStreak }: Row, { round, dealerStreak }: Table): number {
  return byRound[round] + perStreak * dealerStreak;
}

export function conditionsOf({ when, each }: Pattern): Condition[] {
  return [when, each].filter((condition) => condition !== undefined);
}

function compileRowTest({ when, each, shape, line }: Pattern, scope: Scope): CompiledTest {
  const gate = when === undefined ? undefined : compileCondition(when, scope);
  const counted = each === undefined ? undefined : compileCondition(each, scope, true);
  if (gate && counted) return (layout) => (gate(layout).length > 0 ? counted(layout) : NO_HITS);
  return (
    gate ?? counted ?? (shape === undefined && line === undefined ? () => BARE_HIT : (layout) => [everyGroup(layout)])
  );
}

function compileRow(
  source: Pattern,
  index: number,
  indexesOf: (ids?: readonly string[]) => number[],
  ruleset: Ruleset,
  scope: Scope,
): Row {
  const { id, name = id } = source;
  const test = compileRowTest(source, scope);
  const guard = guardOfAll(conditionsOf(source).map((condition) => guardOf(condition, scope.named)));
  const { byRound, perStreak } = compileValue(source.value, ruleset);
  return {
    needsTraits: guard.needsTraits,
    barsTraits: guard.barsTraits,
    needsCensus: guard.needsCensus,
    barsCensus: guard.barsCensus,
    source,
    id,
    index,
    name: inLocale(name, "en"),
    printableName: printable(inLocale(name, "en")),
    traditional: inLocale(name, "zh-Hant"),
    simplified: inLocale(name, "zh-Hans"),
    test,
    counted: source.each !== undefined,
    byRound,
    perStreak,
    alone: source.alone === true,
    qualifies: source.qualifies ?? "always",
    makesShape: source.shape !== undefined || source.line !== undefined,
    replaces: indexesOf(source.replaces),
    replacesWithin: indexesOf(source.replacesWithin),
  };
}

/** `patterns` are those of the ruleset that are on. */
export function compileRows(patterns: readonly Pattern[], ruleset: Ruleset, scope: Scope): Row[] {
  const indexes = new Map(patterns.map(({ id }, index) => [id, index]));
  const indexesOf = (ids: readonly string[] = []): number[] => ids.map((id) => indexes.get(id) ?? -1);
  return patterns.map((pattern, index) => compileRow(pattern, index, indexesOf, ruleset, scope));
}

export function appliesTo({ shape, appliesTo = [COMPLETE] }: Pattern, id: string, onFlower: boolean): boolean {
  if (shape !== undefined) return shape === id;
  return appliesTo.includes(id) || (!onFlower && appliesTo.includes(COMPLETE));
}
