// From a condition to what it says of a hand.

import type { Rules } from "../compile/rules.js";
import { countsIn, rangeOf } from "../data/condition-parts.js";
import { remembered } from "../data/memo.js";
import { AT_LEAST_ONE, type Range } from "../hand/features/guard.js";
import { testKeyOf } from "../language/conditions.js";
import type { TestKey } from "../language/kinds.js";
import type { TestOf } from "../language/test.js";
import { isAmong } from "../shapes/kinds.js";
import type { CompiledShape } from "../shapes/shape.js";
import { compileKinds, kindsAt } from "../tiles/tile-kinds.js";
import { EVERY_TILE, type TileSet } from "../tiles/tile-set.js";
import { type Seat, WINDS } from "../tiles/wind.js";
import type { Condition, GroupFilter, Test, TileKinds } from "../types/condition.js";
import { ALWAYS, allOf, anyOf, atLeast, type Clue, count, exactly, NEVER, NONE, number, outside } from "./clue.js";
import { chowWaitClue, comboClue, groupsClue, linkedClue, winningTileClue } from "./group-clues.js";
import type { PieceSet } from "./piece-set.js";
import { type ClueScope, countMeant, type Meant, yesOrNo } from "./scope.js";
import { situationClue } from "./situation-clues.js";
import type { Stock } from "./stock.js";
import { containsClue, fourAlikeClue, markedClue, onlyClue, suitsClue, tilesClue } from "./tile-clues.js";

type ClueOf<Source> = (test: Source, range: Range, scope: ClueScope) => Clue;

/** For a number that is one of a list's places. */
function placeClue<Item>(name: string, items: readonly Item[], isMeant: (item: Item) => boolean): Clue {
  return anyOf(items.map((item, place) => (isMeant(item) ? number(name, exactly(place)) : NEVER)));
}

export function shapeIs(isMeant: (shape: CompiledShape) => boolean, { shapes }: Rules): Clue {
  return placeClue("shape", shapes, isMeant);
}

function hasOneHit(condition: Condition): boolean {
  return typeof condition === "object" && (condition.is !== undefined || "all" in condition || "contains" in condition);
}

/** The groups of all the parts, if each part is a plain `groups` and no group passes two of them. */
function joinGroups(parts: readonly Condition[], scope: ClueScope): Meant<PieceSet> | undefined {
  let joined: Meant<PieceSet> | undefined;
  for (const part of parts) {
    const meant = typeof part === "object" && "groups" in part && part.is === undefined && scope.groupsOf(part.groups);
    if (!meant || joined?.maybe.overlaps(meant.maybe)) return undefined;
    joined = joined ? { maybe: joined.maybe.union(meant.maybe), surely: joined.surely.union(meant.surely) } : meant;
  }
  return joined;
}

const anyClue: ClueOf<TestOf<"any">> = ({ any }, range, scope) => {
  const { min, max } = range;
  const groups = joinGroups(any, scope);
  if (groups) return countMeant(groups, range);
  const spreads = any.flatMap((part) =>
    typeof part === "object" && "spread" in part && !hasOneHit(part) ? countsIn(part.spread, 4) : [],
  );
  const areAllSpreads = any.every((part) => typeof part === "object" && "spread" in part && !hasOneHit(part));
  if (min > 0 && areAllSpreads && new Set(spreads).size === spreads.length) return fourAlikeClue(spreads, range, scope);
  const each = (some: Range): Clue[] => any.map((part) => scope.hits(part, some));
  const needsAll = any.every(hasOneHit) && min >= any.length;
  if (needsAll && min > any.length) return NEVER;
  return allOf([
    min <= 0 ? ALWAYS : needsAll ? allOf(each(AT_LEAST_ONE)) : anyOf(each(atLeast(Math.ceil(min / any.length)))),
    max === Infinity ? ALWAYS : allOf(each({ min: 0, max })),
  ]);
};

function factClue({ fact }: TestOf<"fact">, range: Range, scope: ClueScope): Clue {
  if (fact === "suits") return suitsClue(range, scope);
  if (fact === "melds") return scope.rules.card ? ALWAYS : count(scope.stock.melds, range);
  const dependsOnReading = fact === "melded-copies" || fact === "knitted-copies";
  return dependsOnReading && !scope.seesReading ? ALWAYS : number(fact, range);
}

const TEST_CLUES: { [Key in TestKey]: ClueOf<TestOf<Key>> } = {
  all: ({ all }, range, { hits }) =>
    yesOrNo(
      range,
      () => allOf(all.map((part) => hits(part, AT_LEAST_ONE))),
      () => anyOf(all.map((part) => hits(part, NONE))),
    ),
  any: anyClue,
  not: ({ not }, range, { hits }) =>
    yesOrNo(
      range,
      () => hits(not, NONE),
      () => hits(not, AT_LEAST_ONE),
    ),
  groups: groupsClue,
  combo: comboClue,
  linked: linkedClue,
  spread: ({ spread }, range, scope) => fourAlikeClue(countsIn(spread, 4), range, scope),
  tiles: tilesClue,
  only: onlyClue,
  winningTile: winningTileClue,
  contains: containsClue,
  marked: markedClue,
  chowWait: chowWaitClue,
  shapes: ({ shapes }, range, { rules, seesReading }) =>
    seesReading
      ? yesOrNo(
          range,
          () => shapeIs((shape) => isAmong(shape, shapes), rules),
          () => shapeIs((shape) => !isAmong(shape, shapes), rules),
        )
      : ALWAYS,
  fact: factClue,
  round: ({ round }, range) =>
    yesOrNo(
      range,
      () => placeClue("round", WINDS, (wind) => round.includes(wind)),
      () => placeClue("round", WINDS, (wind) => !round.includes(wind)),
    ),
};

/** These need no more than their clues. Any other test's hits are also a number of their own, which two patterns share. */
const SPELT_OUT: readonly TestKey[] = ["all", "any", "not", "groups", "only", "chowWait", "shapes", "fact", "round"];

function testClue({ is, ...rest }: Exclude<Condition, string>, range: Range, scope: ClueScope): Clue {
  const test = rest as Test;
  const key = testKeyOf(test);
  const clueIn = (some: Range): Clue => {
    if (key !== "fact" && some.max < 0) return NEVER;
    const isShared = scope.seesReading && !SPELT_OUT.includes(key);
    const clue = (TEST_CLUES[key] as ClueOf<Test>)(test, some, scope);
    return allOf([clue, isShared ? number(JSON.stringify(test), some) : ALWAYS]);
  };
  if (is === undefined && key !== "fact") return clueIn(range);
  const wanted = is === undefined ? AT_LEAST_ONE : rangeOf(is);
  return yesOrNo(
    range,
    () => clueIn(wanted),
    () => outside(wanted, clueIn),
  );
}

/** The seat and the round, where they are known. */
export interface Place {
  seat: Seat;
  round: Seat;
}

/** `onMelds` is for conditions that are tested before a hand is read. */
export function makeClueScope(rules: Rules, stock: Stock, place: Place | undefined, onMelds: boolean): ClueScope {
  const { conditions = {} } = rules.source;
  // Names that use names would otherwise multiply the work.
  const byName = new Map<string, Clue>();
  const byFilter = new Map<string, Meant<PieceSet> | undefined>();

  const kindsOf = (source: TileKinds): Meant<TileSet> => {
    const kinds = compileKinds(source);
    return place
      ? { maybe: kindsAt(kinds, place), surely: kindsAt(kinds, place) }
      : { maybe: kinds.ever, surely: kinds.always };
  };

  const findGroups = (filter: GroupFilter): Meant<PieceSet> | undefined => {
    // A card's groups are none of the pieces, which can stand for them only in being exposed.
    if (rules.card && !(filter.claimed && Object.keys(filter).length === 1)) return undefined;
    const kinds = filter.of === undefined ? { maybe: EVERY_TILE, surely: EVERY_TILE } : kindsOf(filter.of);
    const among = (tiles: TileSet): PieceSet =>
      stock.passing(filter, tiles).intersection(onMelds ? stock.melds : stock.groups);
    const maybe = among(kinds.maybe);
    return { maybe, surely: kinds.maybe === kinds.surely ? maybe : among(kinds.surely) };
  };

  const nameClue = (name: string, range: Range): Clue =>
    Object.hasOwn(conditions, name)
      ? scope.hits(conditions[name], range)
      : yesOrNo(
          range,
          () => situationClue(name, true, scope),
          () => situationClue(name, false, scope),
        );

  const scope: ClueScope = {
    rules,
    stock,
    seesReading: !onMelds && !rules.card,
    kindsOf,
    groupsOf: (filter) => remembered(byFilter, JSON.stringify(filter), () => findGroups(filter)),
    hits(condition, range) {
      if (typeof condition === "object") return testClue(condition, range, scope);
      const key = `${range.min} ${range.max} ${condition}`;
      return remembered(byName, key, () => nameClue(condition, range));
    },
  };
  return scope;
}
