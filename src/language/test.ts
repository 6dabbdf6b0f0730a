// What a test of the language provides. Each test is one file in `operators/`, listed in `kinds.ts`.

import type { Guard, Range } from "../hand/features/guard.js";
import type { HandReading } from "../shapes/reading.js";
import type { WaitRules } from "../shapes/waits.js";
import type { Condition, Test } from "../types/condition.js";
import type { Hits } from "./hits.js";

/** The form of the test that has this key. */
export type TestOf<Key extends string> = Extract<Test, Record<Key, unknown>>;

/**
 * What the caller will do with the hits: ask only whether there are any, look at their places, or count them too.
 * A test may always do more than is needed.
 */
export type Need = "whether" | "places" | "count";

export interface CompiledTest {
  hits: (reading: HandReading) => Hits;
  /** What any reading with a hit must be like; `NO_GUARD` is always safe. */
  guard: Guard;
  /** The same for a reading with no hit, if anything is known of one. */
  guardOfMiss?: Guard;
  /** No reading has more hits. It bounds what a ruleset can make anybody pay. */
  mostHits: number;
  /** It finds the same in every reading of a hand, so it is run once for them all. Leaving this out is always safe. */
  ofHand?: boolean;
  /** The round wind can change what it finds, so a result says when the round was assumed. */
  usesRound: boolean;
  /** The test with `is`, where that is not just a count of the hits, or where it can have a better guard. */
  inRange?: (range: Range) => CompiledTest;
}

/** What tests need to know of their ruleset. */
export interface Scope extends WaitRules {
  handSize: number;
  /** Compiles a condition inside this one. */
  compile(condition: Condition, need: Need): CompiledTest;
  /** Refuses the ruleset unless it plays sets and a pair. */
  needSets(name: string): void;
}

/** More than any one test can hit, with 17 tiles, 5 kongs and every bonus tile. */
export const MOST_HITS = 42;

export function isInRange(count: number, { min, max }: Range): boolean {
  return count >= min && count <= max;
}
