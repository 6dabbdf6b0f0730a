// What a pattern that scores says of the hand.

import { isTestedOn } from "../compile/shapes.js";
import { alternativesOf, definitionOf } from "../data/condition-parts.js";
import { AT_LEAST_ONE } from "../hand/features/guard.js";
import { BONUS_TILES } from "../tiles/tile-set.js";
import type { Condition } from "../types/condition.js";
import type { Pattern } from "../types/pattern.js";
import { ALWAYS, allOf, anyOf, atLeast, type Clue, count, NEVER, NONE } from "./clue.js";
import { shapeIs } from "./condition-clues.js";
import type { PieceSet } from "./piece-set.js";
import type { ClueScope } from "./scope.js";
import { closedClue } from "./situation-clues.js";

/** In a pool, the fewest sets that one of the pattern's hits links. */
export function setsLinkedBy({ pool, each }: Pattern): number | undefined {
  if (pool === undefined) return undefined;
  const sizes = alternativesOf(each).map((part) =>
    typeof part === "object" && "combo" in part ? part.steps.length : 1,
  );
  return Math.min(...sizes);
}

/** That the pattern holds at least so many times. */
export function holdsClue(pattern: Pattern, times: number, scope: ClueScope): Clue {
  const { when, each, open, concealed } = pattern;
  const { rules, stock, hits } = scope;
  const linked = setsLinkedBy(pattern);
  return allOf([
    shapeIs((shape) => isTestedOn(pattern, shape), rules),
    when === undefined ? ALWAYS : hits(when, AT_LEAST_ONE),
    each === undefined ? ALWAYS : hits(each, atLeast(times)),
    open === false || concealed ? closedClue(true, stock) : ALWAYS,
    // No set is in two hits of one pooled pattern.
    linked === undefined || !scope.seesReading ? ALWAYS : count(stock.sets, atLeast(times * linked)),
  ]);
}

/** That the pattern does not hold, where these are all that it needs. */
export function failsClue(pattern: Pattern, conditions: readonly Condition[], scope: ClueScope): Clue {
  return anyOf([
    shapeIs((shape) => !isTestedOn(pattern, shape), scope.rules),
    pattern.open === false ? closedClue(false, scope.stock) : NEVER,
    ...conditions.map((condition) => scope.hits(condition, NONE)),
  ]);
}

/** The pieces of which a test has one hit each, if it is that plain. */
export function piecesCountedBy(condition: Condition | undefined, scope: ClueScope): PieceSet | undefined {
  const test = definitionOf(condition, scope.rules.source);
  if (typeof test !== "object" || test.is !== undefined) return undefined;
  if ("groups" in test) return scope.groupsOf(test.groups)?.maybe;
  const kinds = "tiles" in test ? scope.kindsOf(test.tiles).maybe : undefined;
  return kinds?.isWithin(BONUS_TILES) ? scope.stock.holding(kinds) : undefined;
}

/** The pieces that are sure to lie inside a hit of this test. */
function piecesInside(test: Condition | undefined, scope: ClueScope): PieceSet | undefined {
  if (typeof test !== "object") return undefined;
  if ("groups" in test) return scope.groupsOf(test.groups)?.surely;
  const kinds = "contains" in test && test.is === undefined ? scope.kindsOf(test.contains).surely : undefined;
  return kinds?.isWithin(BONUS_TILES) ? scope.stock.holding(kinds) : undefined;
}

/** That the loser has so many hits outside those of a pattern that replaces the hits within its own. */
export function outsideClue(winner: Pattern, wins: number, loser: Pattern, times: number, scope: ClueScope): Clue {
  const counted = piecesCountedBy(loser.each, scope);
  if (!counted) return ALWAYS;
  const parts = alternativesOf(definitionOf(winner.each ?? winner.when, scope.rules.source));
  const leftBy = (some: readonly (Condition | undefined)[]): Clue => {
    const left = some.reduce((pieces, part) => {
      const inside = piecesInside(part, scope);
      return inside ? pieces.without(inside) : pieces;
    }, counted);
    return count(left, atLeast(times));
  };
  const allHold = wins >= parts.length && parts.every((part) => typeof part === "object" && "contains" in part);
  return allHold ? leftBy(parts) : anyOf(parts.map((part) => leftBy([part])));
}
