// A guard is a few features that every reading which meets a condition must have or lack. Most patterns fail theirs, and
// their tests never run, which saves a quarter of the time. A guard may let too much through, but it must never stop a
// reading that meets the condition.

/** A reading summed up in three words of bits. Each is laid out by the file of its name, and by no other. */
export interface Features {
  circumstances: number;
  makeup: number;
  census: number;
}

/** The features that a reading must have, and then those that it must lack, each in the order of `Features`. */
export type Guard = readonly number[];

const GUARD_WORDS = 6;

export function makeGuard(needs: Partial<Features>, bars: Partial<Features> = {}): Guard {
  return [
    needs.circumstances ?? 0,
    needs.makeup ?? 0,
    needs.census ?? 0,
    bars.circumstances ?? 0,
    bars.makeup ?? 0,
    bars.census ?? 0,
  ];
}

/** Lets every reading through. */
export const NO_GUARD: Guard = makeGuard({});

export function guardOfAll(guards: readonly Guard[]): Guard {
  return guards.reduce((all, next) => all.map((word, place) => word | next[place]), NO_GUARD);
}

export function guardOfAny(guards: readonly Guard[]): Guard {
  return guards.reduce((any, next) => any.map((word, place) => word & next[place]), guards[0] ?? NO_GUARD);
}

/** The least that a reading must have to pass. */
export function featuresNeeded([circumstances, makeup, census]: Guard): Features {
  return { circumstances, makeup, census };
}

/** Guards side by side in memory, since every reading is held against every guard of its shape. */
export class GuardList {
  private readonly words: Int32Array;

  constructor(guards: readonly Guard[]) {
    this.words = new Int32Array(guards.length * GUARD_WORDS);
    for (let place = 0; place < guards.length; place++) this.words.set(guards[place], place * GUARD_WORDS);
  }

  /** The place of the next guard, from this one on, that lets the reading through; -1 if none does. */
  nextAdmitting({ circumstances, makeup, census }: Features, first: number): number {
    const { words } = this;
    for (let place = first, at = first * GUARD_WORDS; at < words.length; place++, at += GUARD_WORDS) {
      const lacked = (words[at] & ~circumstances) | (words[at + 1] & ~makeup) | (words[at + 2] & ~census);
      const barred = (words[at + 3] & circumstances) | (words[at + 4] & makeup) | (words[at + 5] & census);
      if ((lacked | barred) === 0) return place;
    }
    return -1;
  }
}

/** It bars something that it needs. */
export function contradictsItself(guard: Guard): boolean {
  return ((guard[0] & guard[3]) | (guard[1] & guard[4]) | (guard[2] & guard[5])) !== 0;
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
