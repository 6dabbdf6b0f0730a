import { rulesOf } from "../compile/rules-of.js";
import type { Hand } from "../format/hand.js";
import type { Result, Score } from "../format/result.js";
import type { Ruleset } from "../format/ruleset.js";
import { notationOf, readHand } from "../hand/read.js";
import { checkUnder } from "../pipeline/check.js";
import { presentScore } from "../pipeline/present.js";
import { bestFirst, tallyReadings } from "../pipeline/rank.js";
import { refusalFor, scoreWritten } from "../pipeline/score.js";

/** Scores a finished hand by its best legal reading, or says why it does not win. It never throws because of a hand. */
export function score(hand: Hand, ruleset: Ruleset): Result {
  const rules = rulesOf(ruleset);
  try {
    return scoreWritten(readHand(hand, notationOf(rules.supply)), rules);
  } catch (error) {
    return refusalFor(error, rules.id);
  }
}

/** One reading's score, and whether it reaches the minimum. */
export interface ReadingScore extends Score {
  /** It reaches the minimum. */
  legal: boolean;
}

/** Every reading of a hand, best first; none if the tiles fit no shape. */
export function readings(hand: Hand, ruleset: Ruleset): ReadingScore[] {
  const rules = rulesOf(ruleset);
  const candidates = tallyReadings(checkUnder(readHand(hand, notationOf(rules.supply)), rules), rules);
  return bestFirst(candidates, rules).map((candidate) => ({
    ...presentScore(candidate, rules),
    legal: candidate.tally.legal,
  }));
}
