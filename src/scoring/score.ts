import { rulesOf } from "../compile/rules-of.js";
import { notationOf, readHand } from "../hand/read.js";
import { throwReason } from "../input/scoring-error.js";
import type { Hand } from "../types/hand.js";
import type { Result, Score } from "../types/result.js";
import type { Ruleset } from "../types/ruleset.js";
import { checkUnder, whyLocked } from "./road/check.js";
import { presentScore } from "./road/present.js";
import { bestFirst, tallyReadings } from "./road/rank.js";
import { refusalFor, scoreWritten, withRound } from "./road/road.js";

/** Scores a finished hand by its best legal reading, or says why it does not win. It never throws because of a hand. */
export function score<PatternId extends string = string>(hand: Hand, ruleset: Ruleset<PatternId>): Result<PatternId> {
  const rules = rulesOf(ruleset);
  try {
    return scoreWritten(readHand(hand, notationOf(rules.supply)), rules);
  } catch (error) {
    return refusalFor(error, rules.id);
  }
}

/** One reading's score, and whether it reaches the minimum. */
export interface ReadingScore<PatternId extends string = string> extends Score<PatternId> {
  /** It reaches the minimum. */
  legal: boolean;
}

/** Every reading of a hand, best first; none if the tiles fit no shape. */
export function readings<PatternId extends string = string>(
  hand: Hand,
  ruleset: Ruleset<PatternId>,
): ReadingScore<PatternId>[] {
  const rules = rulesOf(ruleset);
  const written = withRound(readHand(hand, notationOf(rules.supply)), rules);
  const checked = checkUnder(written, rules);
  const locked = whyLocked(checked, rules);
  if (locked) throwReason(locked);
  return bestFirst(tallyReadings(checked, rules), rules).map((candidate) => ({
    ...presentScore(candidate, rules),
    legal: candidate.tally.legal,
  }));
}
