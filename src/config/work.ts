// A bound on the work that one hand can cost, so that no small ruleset takes seconds or the whole heap to score with.

import type { Rules } from "../compile/rules.js";
import { JOKER } from "../tiles/tile.js";
import { type Fault, faultsAt } from "./faults.js";
import { alternativesOf, countTests } from "./references.js";

const MOST_WORK = 30_000_000;
/** A pattern that holds is kept with its reading, which costs about as much as ten tests. */
const TESTS_PER_PATTERN = 10;
/** The search for a pool's best choice grows with the fourth power of its hits. */
const MOST_IN_POOLS = 50;

/** About the most readings that one hand can have. */
function countReadings({ card, shapes, supply }: Rules): number {
  if (card) return card.targets.length;
  const incomplete = shapes.filter(({ role }) => role === "incomplete").length;
  return supply.copies[JOKER] > 0 ? 4000 * shapes.length : 20 + 2 * shapes.length + 60 * incomplete;
}

export function workFaults(rules: Rules): Fault[] {
  const { patterns, lines, fuPatterns, source } = rules;
  const perReading = countTests(source) + TESTS_PER_PATTERN * (patterns.length - lines.length + fuPatterns.length);
  const pooled = patterns.filter(({ pool }) => pool !== undefined);
  return faultsAt(
    ["patterns"],
    [
      perReading * countReadings(rules) > MOST_WORK,
      "One hand could need more than the limit of 30,000,000 tests. Use fewer patterns, shapes or concrete hands.",
    ],
    [
      pooled.flatMap(({ source }) => alternativesOf(source.each)).length > MOST_IN_POOLS,
      `There are more combos in pools than the limit of ${MOST_IN_POOLS}.`,
    ],
  );
}
