import { GuardList } from "../hand/features/guard.js";
import type { Hits } from "../language/hits.js";
import type { CompiledTest } from "../language/test.js";
import type { HandReading } from "../shapes/reading.js";
import type { Seat } from "../tiles/wind.js";
import type { Pattern } from "../types/pattern.js";
import type { Named } from "../types/text.js";

/** Which hits a pattern loses to one that replaces it. */
export type Loss = "all" | "within" | "one";

/** A pattern that is on. `compile/patterns.ts` makes them. */
export interface CompiledPattern extends CompiledTest, Named {
  source: Pattern;
  /** For messages. */
  printableName: string;
  /** Its place among the ruleset's patterns that are on. */
  index: number;
  /** It scores for each hit. */
  counted: boolean;
  byRound: readonly number[];
  perStreak: number;
  /** Its value in an open hand, where that differs; false if it needs a closed hand. */
  open: number | false | undefined;
  multiplies: number;
  alone: boolean;
  displaces: boolean;
  pool: string | undefined;
  qualifies: NonNullable<Pattern["qualifies"]>;
  /** What the patterns that it replaces lose, by their index. */
  replaces: readonly (Loss | undefined)[];
}

/** A pattern that holds. Selection cuts its count down as other patterns replace it. */
export interface Match {
  readonly pattern: CompiledPattern;
  /** Its hits as they were found. A pattern that was ticked, with no tiles, has none. */
  readonly found: Hits;
  /** Those that are left. */
  hits: Hits;
  /** How many times it scores; 0 once it is replaced. */
  count: number;
  /** For each time. */
  readonly value: number;
  /** The pattern that it gave way to, wholly or in part. */
  by: CompiledPattern | undefined;
}

export function pointsOf({ count, value }: Match): number {
  return count * value;
}

export function makeMatch(
  pattern: CompiledPattern,
  hits: Hits,
  count: number,
  at: { round: Seat; dealerStreak: number },
  isOpen: boolean,
): Match {
  const value =
    isOpen && typeof pattern.open === "number"
      ? pattern.open
      : pattern.byRound[at.round] + pattern.perStreak * at.dealerStreak;
  return { pattern, found: hits, hits, count, value, by: undefined };
}

export function matchOf(pattern: CompiledPattern, reading: HandReading): Match | undefined {
  const hits = pattern.hits(reading);
  const { context, holding } = reading.hand;
  if (hits.length === 0 || (holding.isOpen && pattern.open === false)) return undefined;
  return makeMatch(pattern, hits, pattern.counted ? hits.length : 1, context, holding.isOpen);
}

/** The patterns that are tested on one shape. */
export interface PatternList {
  patterns: readonly CompiledPattern[];
  guards: GuardList;
}

export function listOf(patterns: readonly CompiledPattern[]): PatternList {
  return { patterns, guards: new GuardList(patterns.map(({ guard }) => guard)) };
}

/** Those of the patterns that hold, in the same order. */
export function findMatches({ patterns, guards }: PatternList, reading: HandReading): Match[] {
  const matches: Match[] = [];
  for (let place = guards.nextAdmitting(reading, 0); place >= 0; place = guards.nextAdmitting(reading, place + 1)) {
    const match = matchOf(patterns[place], reading);
    if (match !== undefined) matches.push(match);
  }
  return matches;
}
