// A guard is a few features that every reading which meets a condition must have or lack. Most patterns fail theirs, and
// their tests never run, which saves a quarter of the time. A guard may let too much through, but it must never stop a
// reading that meets the condition.

/** A reading summed up in three words of bits. Each is laid out by the file of its name, and by no other. */
export interface Features {
  circumstances: number;
  makeup: number;
  census: number;
}

export interface Guard {
  needsCircumstances: number;
  barsCircumstances: number;
  needsMakeup: number;
  barsMakeup: number;
  needsCensus: number;
  barsCensus: number;
}

export function makeGuard(needs: Partial<Features>, bars: Partial<Features> = {}): Guard {
  return {
    needsCircumstances: needs.circumstances ?? 0,
    barsCircumstances: bars.circumstances ?? 0,
    needsMakeup: needs.makeup ?? 0,
    barsMakeup: bars.makeup ?? 0,
    needsCensus: needs.census ?? 0,
    barsCensus: bars.census ?? 0,
  };
}

/** Lets every reading through. */
export const NO_GUARD: Guard = makeGuard({});

function merge(a: Guard, b: Guard, join: (a: number, b: number) => number): Guard {
  return {
    needsCircumstances: join(a.needsCircumstances, b.needsCircumstances),
    barsCircumstances: join(a.barsCircumstances, b.barsCircumstances),
    needsMakeup: join(a.needsMakeup, b.needsMakeup),
    barsMakeup: join(a.barsMakeup, b.barsMakeup),
    needsCensus: join(a.needsCensus, b.needsCensus),
    barsCensus: join(a.barsCensus, b.barsCensus),
  };
}

export function guardOfAll(guards: readonly Guard[]): Guard {
  return guards.reduce((all, next) => merge(all, next, (a, b) => a | b), NO_GUARD);
}

export function guardOfAny(guards: readonly Guard[]): Guard {
  return guards.reduce((any, next) => merge(any, next, (a, b) => a & b), guards[0] ?? NO_GUARD);
}

export function admits(guard: Guard, { circumstances, makeup, census }: Features): boolean {
  return (
    ((guard.needsCircumstances & ~circumstances) |
      (guard.barsCircumstances & circumstances) |
      (guard.needsMakeup & ~makeup) |
      (guard.barsMakeup & makeup) |
      (guard.needsCensus & ~census) |
      (guard.barsCensus & census)) ===
    0
  );
}

/** It bars something that it needs. */
export function admitsNothing(guard: Guard): boolean {
  return !admits(guard, {
    circumstances: guard.needsCircumstances,
    makeup: guard.needsMakeup,
    census: guard.needsCensus,
  });
}

/** Bounds that include their ends. */
export interface Range {
  min: number;
  max: number;
}

export const AT_LEAST_ONE: Range = { min: 1, max: Infinity };

// A lane is a run of bits in which bit n says "more than n", so that "at least" and "at most" each test one bit.

/** The bits of a lane that are set for this count. */
export function laneAt(lane: number, count: number): number {
  return count < 31 ? lane & ~(lane << count) : lane;
}

/** The bits of a lane that are clear for this count. */
export function lanePast(lane: number, count: number): number {
  return lane & ~laneAt(lane, count);
}
