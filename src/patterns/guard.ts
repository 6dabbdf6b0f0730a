// A guard is a few bits that every reading which meets a condition must have or lack. Most patterns fail theirs, and
// their tests never run. A guard may let too much through, but it must never stop a reading that meets the condition.

import type { Condition, GroupFilter, Test } from "../format/condition.js";
import {
  CHOW_LANE,
  CLAIMED_LANE,
  DRAGON_PUNG_LANE,
  KONG_LANE,
  LANE_STARTS,
  LANE_WIDTH,
  PUNG_LANE,
  WIND_PUNG_LANE,
} from "../hand/census.js";
import {
  FIRST_CLASS_BIT,
  FIRST_SUIT_BIT,
  FOUR_ALIKE,
  SITUATION_BITS,
  TILES_PLAYED_GIVEN,
  TRAIT_CLASSES,
} from "../hand/traits.js";
import { readFlat } from "../tiles/read-text.js";
import { withoutRed } from "../tiles/tile.js";
import { compileKinds, type Kinds } from "../tiles/tile-kinds.js";
import { BONUS_BITS, DRAGON_BITS, SUITED_BITS, setOf, type TileSet, WIND_BITS } from "../tiles/tile-set.js";
import { type NamedConditions, type Range, rangeOf } from "./conditions.js";

export interface Guard {
  needsTraits: number;
  barsTraits: number;
  needsCensus: number;
  barsCensus: number;
}

function guard({ needsTraits = 0, barsTraits = 0, needsCensus = 0, barsCensus = 0 }: Partial<Guard> = {}): Guard {
  return { needsTraits, barsTraits, needsCensus, barsCensus };
}

function merge(a: Guard, b: Guard, join: (a: number, b: number) => number): Guard {
  return {
    needsTraits: join(a.needsTraits, b.needsTraits),
    barsTraits: join(a.barsTraits, b.barsTraits),
    needsCensus: join(a.needsCensus, b.needsCensus),
    barsCensus: join(a.barsCensus, b.barsCensus),
  };
}

export function guardOfAll(guards: readonly Guard[]): Guard {
  return guards.reduce((all, next) => merge(all, next, (a, b) => a | b), guard());
}

function guardOfAny([first = guard(), ...rest]: readonly Guard[]): Guard {
  return rest.reduce((any, next) => merge(any, next, (a, b) => a & b), first);
}

/** In a count of `width` bits that each say "more than n": the bits that are set for a count of `least`. */
function bitsUpTo(least: number, width: number): number {
  return (1 << Math.min(least, width)) - 1;
}

/** The same for the bit that is set once the count is past `most`. */
function bitPast(most: number, width: number): number {
  return most < width ? 1 << most : 0;
}

/** Every kind that these could be, for any seat and round. */
function widest({ suited, other, bySeat, byRound }: Kinds): TileSet {
  return { suited, other: other | bySeat | byRound };
}

function isWithin(inner: TileSet, outer: TileSet): boolean {
  return ((inner.suited & ~outer.suited) | (inner.other & ~outer.other)) === 0;
}

const CLASSES: readonly Kinds[] = TRAIT_CLASSES.map((name) => compileKinds(name));

/** The traits of any hand that holds one of these tiles. */
function traitsAbove(tiles: TileSet): number {
  let traits = 0;
  for (let place = 0; place < CLASSES.length; place++) if (isWithin(tiles, CLASSES[place])) traits |= 1 << place;
  return traits << FIRST_CLASS_BIT;
}

/** The traits that only a hand with one of these tiles has. */
function traitsWithin(tiles: TileSet): number {
  let traits = 0;
  for (let place = 0; place < CLASSES.length; place++) if (isWithin(CLASSES[place], tiles)) traits |= 1 << place;
  return (traits << FIRST_CLASS_BIT) | ((tiles.suited & SUITED_BITS) === SUITED_BITS ? 1 << FIRST_SUIT_BIT : 0);
}

function guardOfGroups(filter: GroupFilter, { min, max }: Range): Guard {
  const { kind, of, claimed } = filter;
  const isPungOf = (other: number): boolean =>
    kind === "pung" && of !== undefined && isWithin(widest(compileKinds(of)), { suited: 0, other });
  const kindLane = kind === "chow" ? CHOW_LANE : kind === "pung" ? PUNG_LANE : kind === "kong" ? KONG_LANE : 0;
  const honourLane = isPungOf(DRAGON_BITS) ? DRAGON_PUNG_LANE : isPungOf(WIND_BITS) ? WIND_PUNG_LANE : 0;
  const lanes = kindLane | honourLane | (claimed ? CLAIMED_LANE : 0);
  // An upper bound says something only of a lane that counts just the groups that the filter does.
  const keys = Object.keys(filter).length;
  const sameLane = keys === 1 ? lanes : keys === 2 && (of === "dragon" || of === "wind") ? honourLane : 0;
  return guard({
    needsCensus: lanes & (LANE_STARTS * bitsUpTo(min, LANE_WIDTH)),
    barsCensus: sameLane & (LANE_STARTS * bitPast(max, LANE_WIDTH)),
  });
}

/** The guard of a test that must hit at least once. */
function guardOfHit(test: Test, named: NamedConditions): Guard {
  const atLeast = (min: number): Range => ({ min, max: Infinity });
  if ("all" in test) return guardOfAll(test.all.map((part) => guardOf(part, named)));
  if ("any" in test) return guardOfAny(test.any.map((part) => guardOf(part, named)));
  if ("combo" in test) return guardOfGroups(test.combo, atLeast(test.steps.length));
  if ("linked" in test) return guardOfGroups(test.linked, atLeast(test.size));
  if ("spread" in test) return guard({ needsTraits: FOUR_ALIKE });
  if ("not" in test && typeof test.not === "string" && !named.has(test.not))
    return guard({ barsTraits: SITUATION_BITS.get(test.not) });
  if ("only" in test) {
    const { suited, other } = widest(compileKinds(test.only));
    return guard({ barsTraits: traitsWithin({ suited: ~suited, other: ~(other | BONUS_BITS) }) });
  }
  if ("contains" in test) {
    const tiles = readFlat(test.contains, "contains").map(withoutRed);
    return guard({ needsTraits: tiles.reduce((traits, tile) => traits | traitsAbove(setOf([tile])), 0) });
  }
  return guard();
}

/** The condition must have compiled, which shows that it ends. */
export function guardOf(condition: Condition, named: NamedConditions): Guard {
  if (typeof condition === "string") {
    const meaning = named.get(condition);
    return meaning === undefined ? guard({ needsTraits: SITUATION_BITS.get(condition) }) : guardOf(meaning, named);
  }
  const range = rangeOf(condition.is);
  if ("groups" in condition) return guardOfGroups(condition.groups, range);
  if ("tiles" in condition) {
    const kinds = compileKinds(condition.tiles);
    return guard({
      needsTraits: range.min > 0 ? traitsAbove(widest(kinds)) : 0,
      barsTraits: range.max === 0 ? traitsWithin(kinds) : 0,
    });
  }
  if ("fact" in condition) {
    if (condition.fact !== "suits")
      return guard({ needsTraits: condition.fact === "tiles-played" ? TILES_PLAYED_GIVEN : 0 });
    return guard({
      needsTraits: bitsUpTo(range.min, 3) << FIRST_SUIT_BIT,
      barsTraits: bitPast(range.max, 3) << FIRST_SUIT_BIT,
    });
  }
  return range.min > 0 ? guardOfHit(condition, named) : guard();
}
