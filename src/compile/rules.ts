// A ruleset, compiled once into all that the steps consult.

import { withDescendants } from "../data/condition-parts.js";
import { namedAs } from "../data/names.js";
import { GuardList } from "../hand/features/guard.js";
import type { Setup, Supply } from "../hand/setup.js";
import { printable } from "../input/wording.js";
import { makeCompiler } from "../language/conditions.js";
import type { CompiledTest } from "../language/test.js";
import { type CompiledInstant, compileInstant } from "../payments/instant.js";
import { compileLiability, type LiabilityRules } from "../payments/liability.js";
import { compilePrices, type Prices } from "../payments/prices.js";
import { type CompiledPattern, listOf, type PatternList } from "../selection/pattern.js";
import type { SelectionRules } from "../selection/select.js";
import type { CompiledShape } from "../shapes/shape.js";
import type { Condition } from "../types/condition.js";
import type { Ruleset } from "../types/ruleset.js";
import type { Named } from "../types/text.js";
import { compilePatterns, listByRound, variesByRound } from "./patterns.js";
import { checkSanity } from "./sanity.js";
import { compileSetup, compileSupply } from "./setup.js";
import { compileShapes, isTestedOn, type Shapes } from "./shapes.js";

/** A shape that is played, with the patterns that are tested on its readings. */
export interface Played {
  shape: CompiledShape;
  /** Without card lines and fallbacks. */
  patterns: PatternList;
  fuPatterns: PatternList;
}

export interface CompiledImpossibility {
  test: CompiledTest;
  field: string;
  words: Named;
}

export interface Rules extends Shapes, SelectionRules {
  source: Ruleset;
  id: string;
  unit: string;
  printableUnit: string;
  supply: Supply;
  setup: Setup;
  impossible: readonly CompiledImpossibility[];
  impossibleGuards: GuardList;
  played: readonly Played[];
  /** Every pattern that is on, and of those the card lines. */
  patterns: readonly CompiledPattern[];
  lines: readonly CompiledPattern[];
  fuPatterns: readonly CompiledPattern[];
  /** A reading with a lower total can pay more, through a multiplier or by being jokerless. */
  ranksByPay: boolean;
  /** Some pattern is not held to the cap. */
  passesCap: boolean;
  usesRound: boolean;
  /** The round can matter even to a hand that holds no wind. */
  pricesByRound: boolean;
  /** All the conditions that a finished hand is tested with, and their parts. */
  conditions: readonly Condition[];
  /** What those test for with `marked`. */
  marks: readonly string[];
  prices: Prices;
  liability: LiabilityRules;
  instant: readonly CompiledInstant[];
}

export function compileRuleset(ruleset: Ruleset): Rules {
  checkSanity(ruleset);
  const supply = compileSupply(ruleset);
  const { shapes, declared, card } = compileShapes(ruleset, supply);
  const scope = makeCompiler(ruleset.conditions ?? {}, { shapes, supply, handSize: ruleset.handSize });
  const patterns = compilePatterns(ruleset.patterns, ruleset, scope);
  const fuPatterns = compilePatterns(ruleset.fu?.patterns ?? [], ruleset, scope);
  const prices = compilePrices(ruleset);
  const liability = compileLiability(prices, scope);
  const impossible = Object.entries(ruleset.impossible ?? {}).map(
    ([id, { when, message, field = "events" }]): CompiledImpossibility => ({
      test: scope.compile(when, "whether"),
      field,
      words: namedAs(id, message),
    }),
  );
  const lines = patterns.filter(({ source }) => source.line !== undefined);
  const ordinary = patterns.filter(({ source }) => source.line === undefined && !source.fallback);
  const minimumByRound = listByRound(ruleset.minimum ?? 0);
  const scoring = [...patterns, ...fuPatterns];
  const others = [...Object.values(prices.liability), ...Object.values(ruleset.impossible ?? {})];
  const conditions = withDescendants(
    [...scoring.flatMap(({ source: { when, each } }) => [when, each]), ...others.map(({ when }) => when)],
    ruleset,
  );
  const pricesByRound =
    [minimumByRound, ...scoring.map(({ byRound }) => byRound)].some(variesByRound) ||
    conditions.some((condition) => typeof condition === "object" && "round" in condition);
  return {
    source: ruleset,
    id: ruleset.id,
    unit: ruleset.unit,
    printableUnit: printable(ruleset.unit),
    supply,
    setup: compileSetup(ruleset, supply, scope.namedSoFar()),
    impossible,
    impossibleGuards: new GuardList(impossible.map(({ test }) => test.guard)),
    shapes,
    declared,
    card,
    played: shapes.map((shape) => ({
      shape,
      patterns: listOf(ordinary.filter(({ source }) => isTestedOn(source, shape))),
      fuPatterns: listOf(fuPatterns.filter(({ source }) => isTestedOn(source, shape))),
    })),
    patterns,
    lines,
    fuPatterns,
    minimumByRound,
    cap: ruleset.cap ?? undefined,
    pools: [...new Set(patterns.flatMap(({ pool }) => pool ?? []))],
    fallbacks: patterns.filter(({ source }) => source.fallback),
    ranksByPay: lines.length > 0 || patterns.some(({ source }) => source.multiplies !== undefined),
    passesCap: patterns.some(({ displaces }) => displaces),
    usesRound:
      pricesByRound ||
      liability.usesRound ||
      [...scoring, ...impossible.map(({ test }) => test)].some(({ usesRound }) => usesRound),
    pricesByRound,
    conditions,
    marks: conditions.flatMap((test) => (typeof test === "object" && "marked" in test ? test.marked : [])),
    prices,
    liability,
    instant: compileInstant(prices, scope),
  };
}
