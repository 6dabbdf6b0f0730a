import { INDICATORS_GIVEN, TILES_PLAYED_GIVEN } from "../../hand/features/circumstances.js";
import { AT_LEAST_ONE, type Guard, makeGuard, NO_GUARD, type Range } from "../../hand/features/guard.js";
import { guardOfSuits } from "../../hand/features/makeup.js";
import type { TileGroup } from "../../hand/group.js";
import type { HandReading } from "../../shapes/reading.js";
import { waitsOf } from "../../shapes/waits.js";
import type { TileIndex } from "../../tiles/tile.js";
import { SUITED } from "../../tiles/tile-set.js";
import type { Fact } from "../../types/condition.js";
import { BARE_HIT, groupsHolding, NO_HITS, type Places, winningGroup } from "../hits.js";
import { type CompiledTest, isInRange, type Scope, type TestOf } from "../test.js";

interface FactReader {
  /** A number that was not given is -1, which is in no range. */
  value: (reading: HandReading, scope: Scope) => number;
  places?: (reading: HandReading) => Places;
  guard?: (range: Range) => Guard;
  needsSets?: boolean;
}

function countCopies(groups: readonly TileGroup[], tile: TileIndex): number {
  let copies = 0;
  for (const { members } of groups) for (const member of members) if (member === tile) copies++;
  return copies;
}

function countKnittedCopies({ groups, winsAs }: HandReading): number {
  const knitted = groups.filter(({ kind }) => kind === "knitted");
  return countCopies(knitted, winsAs);
}

export const FACTS: Readonly<Record<Fact, FactReader>> = {
  suits: {
    value: ({ kinds }) => kinds.suits,
    places: (reading) => groupsHolding(reading, SUITED),
    guard: guardOfSuits,
  },
  melds: { value: ({ melds }) => melds.length },
  waits: { value: ({ hand }, scope) => waitsOf(hand, scope).waits.length, places: winningGroup, needsSets: true },
  "completing-tiles": {
    value: ({ hand }, scope) => waitsOf(hand, scope).completing.length,
    places: winningGroup,
    needsSets: true,
  },
  "melded-copies": { value: ({ melds, winsAs }) => countCopies(melds, winsAs) },
  "knitted-copies": { value: countKnittedCopies },
  "tiles-played": {
    value: ({ hand }) => hand.context.tilesPlayed ?? -1,
    guard: () => makeGuard({ circumstances: TILES_PLAYED_GIVEN }),
  },
  "dealer-streak": { value: ({ hand }) => hand.context.dealerStreak },
  discards: { value: ({ hand }) => hand.context.discards.length },
  "hidden-indicators": {
    value: ({ hand }) => hand.context.hiddenIndicators.length,
    guard: ({ min }) => makeGuard({ circumstances: min > 0 ? INDICATORS_GIVEN : 0 }),
  },
};

/** One hit if a number that describes the hand is in the range that `is` gives, or else above 0. */
export function compileFact({ fact }: TestOf<"fact">, scope: Scope): CompiledTest {
  const { value, places, guard, needsSets } = FACTS[fact];
  if (needsSets) scope.needSets(fact);
  const inRange = (range: Range): CompiledTest => ({
    hits(reading) {
      if (!isInRange(value(reading, scope), range)) return NO_HITS;
      return places ? [places(reading)] : BARE_HIT;
    },
    guard: guard?.(range) ?? NO_GUARD,
    mostHits: 1,
    usesRound: false,
  });
  return { ...inRange(AT_LEAST_ONE), inRange };
}
