// All the readings of a checked hand, each with its tally.

import type { Played, Rules } from "../../compile/rules.js";
import { bringsShape } from "../../compile/shapes.js";
import type { CheckedHand } from "../../hand/check.js";
import { holdsVoidSuit } from "../../hand/void-suit.js";
import { type FuTally, selectFu } from "../../selection/fu.js";
import { findMatches, matchOf } from "../../selection/pattern.js";
import { select, type Tally } from "../../selection/select.js";
import type { HandReading } from "../../shapes/reading.js";
import { countJokers } from "../../tiles/counts.js";
import { FIRST_WIND } from "../../tiles/tile.js";
import type { Pattern } from "../../types/pattern.js";

export interface Candidate {
  readonly reading: HandReading;
  readonly played: Played;
  readonly tally: Tally;
  /** Kept by `fuOf`. Most readings lose on their total, and never need it. */
  fuMemo: FuTally | undefined;
}

/** Undefined if the reading is in a special shape that no pattern makes good, or holds the void suit. */
function tallyOf(reading: HandReading, { shape, patterns }: Played, rules: Rules): Tally | undefined {
  if (holdsVoidSuit(reading.kinds, reading.hand.context, rules.supply)) return undefined;
  const matches = findMatches(patterns, reading);
  if (reading.line !== undefined) {
    const line = matchOf(rules.lines[reading.line], reading);
    if (!line) return undefined;
    matches.unshift(line);
  } else if (!shape.standsAlone && !matches.some(({ pattern }) => bringsShape(pattern.source, shape))) {
    return undefined;
  }
  return select(matches, rules, reading.hand.context.round);
}

/**
 * For one hand that is tried in several rounds, by the place of each reading: its tally in any round whose wind it does
 * not hold, or null if it has none.
 */
export type SharedTallies = (Tally | null)[];

function holdsRoundWind({ groups, hand }: HandReading): boolean {
  const wind = FIRST_WIND + hand.context.round;
  return hand.holding.kinds.has(wind) || groups.some(({ kinds }) => kinds.has(wind));
}

export function listCandidates(hand: CheckedHand, rules: Rules, shared?: SharedTallies): Candidate[] {
  const candidates: Candidate[] = [];
  let place = 0;
  for (const played of rules.played) {
    for (const reading of played.shape.readings(hand)) {
      const isShared = shared !== undefined && !holdsRoundWind(reading);
      let tally = isShared ? shared[place] : undefined;
      if (tally === undefined) tally = tallyOf(reading, played, rules) ?? null;
      if (isShared) shared[place] = tally;
      if (tally) candidates.push({ reading, played, tally, fuMemo: undefined });
      place++;
    }
  }
  return candidates;
}

/** Undefined if the ruleset has no second sum. */
export function fuOf(candidate: Candidate, { source }: Rules): FuTally | undefined {
  if (source.fu) candidate.fuMemo ??= selectFu(findMatches(candidate.played.fuPatterns, candidate.reading), source.fu);
  return candidate.fuMemo;
}

/** Whether a line pays more with no joker. Unless the card says otherwise, one with no set could use none, and does not. */
export function rewardsNoJoker({ id, jokerless }: Pattern, hasSet: boolean, { prices }: Rules): boolean {
  const bySection = prices.jokerlessExcept?.every((section) => !id.startsWith(`${section} #`));
  return prices.jokerless !== 1 && (jokerless ?? bySection ?? hasSet);
}

/** Undefined for a reading that is no card line. */
export function isJokerless({ hand, groups, line }: HandReading, rules: Rules): boolean | undefined {
  if (line === undefined) return undefined;
  return (
    countJokers(hand.holding.all) === 0 &&
    rewardsNoJoker(
      rules.lines[line].source,
      groups.some(({ isPung }) => isPung),
      rules,
    )
  );
}
