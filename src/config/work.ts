// A bound on the work that one hand can cost, so that no small ruleset takes seconds or the whole heap to score with.

import type { Rules } from "../compile/rules.js";
import { alternativesOf } from "../data/condition-parts.js";
import type { CompiledPattern } from "../selection/pattern.js";
import { listQuotas } from "../shapes/singles.js";
import { JOKER } from "../tiles/tile.js";
import type { Shape } from "../types/pattern.js";
import type { Ruleset } from "../types/ruleset.js";
import { type Fault, faultsAt } from "./faults.js";
import { allPatterns, countTests } from "./references.js";
import { makeScales } from "./weight.js";

const MOST_WORK = 40_000_000;
/** Of all patterns and conditions, each taken once. Reasoning about ticks grows with this, whatever the readings. */
const MOST_WEIGHT = 120_000;
/** A card's patterns are tested on its few lines that fit, so these bound it more loosely. */
const MOST_CARD_TESTS = 30_000_000;
const TESTS_PER_CARD_PATTERN = 10;
/** Ticks are compared in pairs, and pooled combos are the hardest to compare. */
const MOST_IN_POOLS = 50;
/** By the number of jokers: about the most readings of 17 tiles as sets and a pair. 14 tiles have two thirds of that. */
const READINGS_AS_SETS: readonly number[] = [50, 200, 600, 1600, 4000];

const TOO_MUCH_WORK =
  "One hand could need more work than the limit. Use fewer patterns, tests, jokers, shapes or concrete hands.";

function waysToChoose(some: number, among: number): number {
  return some === 0 ? 1 : (waysToChoose(some - 1, among - 1) * among) / some;
}

/** About the most readings that one hand can have in a special shape. */
function countSpecial(shape: Shape, jokers: number): number {
  if (shape.kind === "any" || shape.kind === "bonus") return 60;
  // The hands with most readings as sets have few in another shape.
  const usual = READINGS_AS_SETS[jokers] / 25;
  if (shape.kind !== "singles") return usual;
  // Each joker can be any tile that the shape takes and the hand lacks. Tiles that must lie apart leave fewer.
  const spare = listQuotas(shape)[0].reduce(
    (sum, { tiles, count, apart }) => sum + Math.max(0, Math.ceil(tiles.length / apart) - count),
    0,
  );
  return (
    usual + waysToChoose(jokers, spare + jokers) * jokers * (1 + (shape.sets ?? 0)) * (shape.pair === false ? 1.5 : 3)
  );
}

function workOfCard({ card, patterns, lines, fuPatterns, source }: Rules): number {
  const others = patterns.length - lines.length + fuPatterns.length;
  return (countTests(source) + TESTS_PER_CARD_PATTERN * others) * (card?.targets.length ?? 0);
}

function workOfSets(rules: Rules): number {
  const { source, supply, played, fallbacks } = rules;
  const { ofPattern } = makeScales(source);
  const sumOf = (patterns: readonly CompiledPattern[]): number =>
    patterns.reduce((sum, pattern) => sum + ofPattern(pattern.source), 0);
  const jokers = supply.copies[JOKER];
  const asSets = READINGS_AS_SETS[jokers] * (source.handSize > 14 ? 1 : 2 / 3);
  const inOneRound = played.reduce((sum, { shape, patterns, fuPatterns }, place) => {
    const special = place > 0 && source.shapes?.[shape.id];
    const readings = special ? countSpecial(special, jokers) : asSets;
    return sum + readings * (sumOf(patterns.patterns) + sumOf(fuPatterns.patterns) + sumOf(fallbacks));
  }, 0);
  // A hand that gives no round is then tallied afresh in each until two differ, so such rules get less room.
  return rules.pricesByRound ? 1.5 * inOneRound : inOneRound;
}

/** It takes no compiling, which is itself work. */
export function weightFaults(ruleset: Ruleset): Fault[] {
  const { ofCondition, ofPattern } = makeScales(ruleset);
  const { liability = {}, instant = {} } = ruleset.payments;
  const weights = [
    ...allPatterns(ruleset).map((pattern) => (pattern.off ? 0 : ofPattern(pattern))),
    ...[...Object.values(liability), ...Object.values(ruleset.impossible ?? {})].map(({ when }) => ofCondition(when)),
    ...Object.values(instant).map(({ each }) => ofCondition(each)),
  ];
  return faultsAt(["patterns"], [weights.reduce((sum, weight) => sum + weight, 0) > MOST_WEIGHT, TOO_MUCH_WORK]);
}

export function workFaults(rules: Rules): Fault[] {
  const pooled = rules.patterns.filter(({ pool }) => pool !== undefined);
  return faultsAt(
    ["patterns"],
    [rules.card ? workOfCard(rules) > MOST_CARD_TESTS : workOfSets(rules) > MOST_WORK, TOO_MUCH_WORK],
    [
      pooled.flatMap(({ source }) => alternativesOf(source.each)).length > MOST_IN_POOLS,
      `There are more combos in pools than the limit of ${MOST_IN_POOLS}.`,
    ],
  );
}
