// Compiles the rule language to closures.

import { MOST_DEPTH } from "../errors/limits.js";
import { refuseRuleset, uncheckedRuleset } from "../errors/scoring-error.js";
import { quote } from "../errors/wording.js";
import type { Condition, Count, Fact, GroupFilter, Test } from "../format/condition.js";
import { CHOW, WINNING } from "../hand/group.js";
import { SITUATION_BITS } from "../hand/traits.js";
import type { Layout } from "../readings/layout.js";
import { hasOpenWait, type WaitRules, waitsOf } from "../readings/waits.js";
import { countBits, countSuits, SUITED_BITS } from "../tiles/tile-set.js";
import { WINDS } from "../tiles/wind.js";
import { compileFilter, placesThatPass } from "./group-filter.js";
import { BARE_HIT, type CompiledTest, joinHits, NO_HITS, type Places, splitPlaces } from "./hits.js";
import { compileCombo, compileLinked } from "./relations.js";
import { compileContains, compileOnly, compileSpread, compileTiles, placesHolding } from "./tile-tests.js";

export type NamedConditions = ReadonlyMap<string, Condition>;

/** What conditions need to know of their ruleset. */
export interface Scope extends WaitRules {
  named: NamedConditions;
}

export interface Range {
  min: number;
  max: number;
}

/** Left out, a count asks for at least one. */
export function rangeOf(count: Count = { min: 1 }): Range {
  return typeof count === "number" ? { min: count, max: count } : { min: count.min ?? 0, max: count.max ?? Infinity };
}

function winningPlace({ groups }: Layout): Places {
  const place = groups.findIndex(({ traits }) => traits & WINNING);
  return place < 0 ? 0 : 1 << place;
}

/** The winning tile ends a chow whose other two tiles could have taken a tile at either end. */
function endsTwoSidedChow({ groups, hand: { winningTile } }: Layout): boolean {
  const chow = groups.find(({ traits }) => traits & WINNING && traits & CHOW);
  if (!chow) return false;
  return winningTile === chow.tile ? chow.tile % 9 < 6 : winningTile === chow.tile + 2 && chow.tile % 9 > 0;
}

/** The situations that take some work, all of which are about the winning tile. */
export const WAIT_SITUATIONS: ReadonlyMap<string, (layout: Layout, scope: Scope) => boolean> = new Map([
  ["open-wait", (layout: Layout, scope: Scope) => hasOpenWait(layout.hand, scope)],
  ["two-sided-chow", endsTwoSidedChow],
]);

interface FactReader {
  /** A number that was not given is -1, which is in no range. */
  value: (layout: Layout, scope: Scope) => number;
  places?: (layout: Layout) => Places;
}

export const FACTS: Readonly<Record<Fact, FactReader>> = {
  suits: {
    value: ({ hand }) => countSuits(hand.holding.suited),
    places: (layout) => placesHolding(layout, SUITED_BITS, 0),
  },
  melds: { value: ({ hand }) => hand.holding.melds.length },
  waits: { value: ({ hand }, scope) => waitsOf(hand, scope).length, places: winningPlace },
  "tiles-played": { value: ({ hand }) => hand.table.tilesPlayed ?? -1 },
  "dealer-streak": { value: ({ hand }) => hand.table.dealerStreak },
};

/** Conditions find waits by the shapes, and on a card there are none. */
function needShapes({ shapes }: Scope, name: string): void {
  if (shapes.length === 0) refuseRuleset([{ path: "", message: `A ruleset with card cannot test ${quote(name)}.` }]);
}

function compileFact(fact: Fact, { min, max }: Range, scope: Scope): CompiledTest {
  if (fact === "waits") needShapes(scope, fact);
  const { value, places } = FACTS[fact];
  return (layout) => {
    const number = value(layout, scope);
    if (number < min || number > max) return NO_HITS;
    return places ? [places(layout)] : BARE_HIT;
  };
}

/** The filters of a `groups` test, or of an `any` of nothing but such tests. */
function listFilters(test: Test): GroupFilter[] | undefined {
  if ("groups" in test) return [test.groups];
  if (!("any" in test)) return undefined;
  const filters = test.any.flatMap((part) =>
    typeof part === "object" && "groups" in part && part.is === undefined ? [part.groups] : [],
  );
  return filters.length === test.any.length ? filters : undefined;
}

/** The commonest test of all, so it counts the groups without making a hit for each. */
function compileGroupCount(sources: readonly GroupFilter[], { min, max }: Range): CompiledTest {
  const filters = sources.map(compileFilter);
  return (layout) => {
    let all = 0;
    let count = 0;
    for (const filter of filters) {
      const places = placesThatPass(layout, filter);
      all |= places;
      count += countBits(places);
    }
    return count < min || count > max ? NO_HITS : [all];
  };
}

function compileAll(tests: CompiledTest[]): CompiledTest {
  return (layout) => {
    let places = 0;
    for (const test of tests) {
      const hits = test(layout);
      if (hits.length === 0) return NO_HITS;
      places |= joinHits(hits);
    }
    return places === 0 ? BARE_HIT : [places];
  };
}

function compileAny(tests: CompiledTest[]): CompiledTest {
  return (layout) => {
    let all = NO_HITS;
    for (const test of tests) {
      const hits = test(layout);
      if (hits.length === 0) continue;
      all = all.length === 0 ? hits : all.concat(hits);
    }
    return all;
  };
}

function compileName(name: string, scope: Scope, counted: boolean, depth: number): CompiledTest {
  // A ruleset's own names come first, so that a situation added in a later release changes no stored ruleset.
  const named = scope.named.get(name);
  if (named !== undefined) return compileCondition(named, scope, counted, depth + 1);
  const bit = SITUATION_BITS.get(name);
  if (bit !== undefined) return ({ hand }) => (hand.traits & bit ? BARE_HIT : NO_HITS);
  const holds = WAIT_SITUATIONS.get(name) ?? uncheckedRuleset(`There is no condition ${quote(name)}`);
  needShapes(scope, name);
  return (layout) => (holds(layout, scope) ? [winningPlace(layout)] : NO_HITS);
}

function compileTest(test: Exclude<Test, { fact: Fact }>, scope: Scope, counted: boolean, depth: number): CompiledTest {
  const inner = (condition: Condition, countsHits = false): CompiledTest =>
    compileCondition(condition, scope, countsHits, depth + 1);
  if ("all" in test) return compileAll(test.all.map((condition) => inner(condition)));
  if ("any" in test) return compileAny(test.any.map((condition) => inner(condition, counted)));
  if ("not" in test) {
    const opposite = inner(test.not);
    return (layout) => (opposite(layout).length === 0 ? BARE_HIT : NO_HITS);
  }
  if ("groups" in test) {
    const filter = compileFilter(test.groups);
    return (layout) => {
      const places = placesThatPass(layout, filter);
      return places === 0 ? NO_HITS : counted ? splitPlaces(places) : [places];
    };
  }
  if ("combo" in test) return compileCombo(test.combo, [...test.steps], test.suits);
  if ("linked" in test) return compileLinked(test.linked, test.by, test.size);
  if ("spread" in test) return compileSpread(test.spread);
  if ("tiles" in test) return compileTiles(test.tiles, counted);
  if ("only" in test) return compileOnly(test.only);
  if ("contains" in test) return compileContains(test.contains);
  if ("round" in test) return ({ hand }) => (test.round.includes(WINDS[hand.table.round]) ? BARE_HIT : NO_HITS);
  return uncheckedRuleset("A condition has no test");
}

/** `counted` says whether the caller counts the hits, or only asks if there are any. */
export function compileCondition(condition: Condition, scope: Scope, counted = false, depth = 1): CompiledTest {
  if (depth > MOST_DEPTH) uncheckedRuleset("Conditions are nested too deep");
  if (typeof condition === "string") return compileName(condition, scope, counted, depth);
  if ("fact" in condition) return compileFact(condition.fact, rangeOf(condition.is), scope);
  if (condition.is === undefined) return compileTest(condition, scope, counted, depth);
  const { min, max } = rangeOf(condition.is);
  const filters = listFilters(condition);
  if (filters) return compileGroupCount(filters, { min, max });
  const test = compileTest(condition, scope, max > 0, depth);
  return (layout) => {
    const hits = test(layout);
    if (hits.length < min || hits.length > max) return NO_HITS;
    return hits.length === 0 ? BARE_HIT : [joinHits(hits)];
  };
}

/** The conditions that stand directly inside this one, or that its name stands for. */
export function partsOf(condition: Condition, named: NamedConditions): readonly Condition[] {
  if (typeof condition === "string") {
    const meaning = named.get(condition);
    return meaning === undefined ? [] : [meaning];
  }
  if ("all" in condition) return condition.all;
  if ("any" in condition) return condition.any;
  return "not" in condition ? [condition.not] : [];
}
