// Whether a game is over, and why.

import { NORTH } from "../tiles/wind.js";
import type { Ending } from "../types/game.js";
import type { Deal } from "./deal.js";
import type { GameTerms } from "./game-terms.js";

/** A hand that has just been paid. */
interface PaidHand {
  played: Deal;
  next: Deal;
  aborted: boolean;
  /** The dealer's place among `points`. */
  dealer: number;
}

/** This one can also come in the middle of a hand. */
export function belowZero(points: readonly number[], { endsBelowZero }: GameTerms): Ending | undefined {
  return endsBelowZero && points.some((each) => each < 0) ? "below-zero" : undefined;
}

/** `points` are in the order of the game's players, which also settles a tie for the lead. */
export function endingAfter(hand: PaidHand, points: readonly number[], terms: GameTerms): Ending | undefined {
  const { played, next, aborted, dealer } = hand;
  const { lastRound, goal, dealerStops, players } = terms;
  const isEarly = played.round < lastRound || (played.round === lastRound && played.dealerNumber < players);
  const early = belowZero(points, terms);
  if (early || isEarly) return early;
  const extraRound = goal === undefined ? undefined : lastRound + 1;
  const most = Math.max(...points);
  const isReached = most >= (goal ?? most);
  if (next.dealerStreak > 0) {
    if (aborted || !isReached || points.indexOf(most) !== dealer) return undefined;
    return played.round === extraRound ? "goal" : dealerStops ? "dealer-stops" : undefined;
  }
  if (isReached) return played.round === extraRound ? "goal" : "last-round";
  return next.round > Math.min(lastRound + 1, NORTH) ? "last-round" : undefined;
}
