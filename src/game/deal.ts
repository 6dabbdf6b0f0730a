// Who deals the next hand.

import type { Rules } from "../compile/rules.js";
import type { Seat } from "../tiles/wind.js";

/** How far a game has come. */
export interface Deal {
  /** Counted from 0 for east, and on past north. */
  round: number;
  dealerNumber: number;
  dealerStreak: number;
  counters: number;
}

/** How a hand ended. */
export interface HandEnd {
  winners: readonly Seat[];
  /** The discarder. It matters only where the winner deals, and several won. */
  from?: Seat;
  dealer: Seat;
  kong?: boolean;
  ready?: readonly Seat[];
  aborted?: boolean;
  /** As written, the dealer's win adds a counter even where the deal then moves on. */
  agreed?: boolean;
}

export const FIRST_DEAL: Deal = { round: 0, dealerNumber: 1, dealerStreak: 0, counters: 0 };

function dealerRepeats({ winners, dealer, kong, ready = [], aborted }: HandEnd, { source }: Rules): boolean {
  const { repeatAfterWin = true, repeatAfterDraw = true, repeatWhenReady, repeatAfterAbort } = source.play ?? {};
  if (source.play?.winnerDeals) return false;
  if (winners.length > 0) return repeatAfterWin && winners.includes(dealer);
  if (aborted && repeatAfterAbort !== undefined) return repeatAfterAbort;
  if (repeatWhenReady && ready.includes(dealer)) return true;
  return repeatAfterDraw === "without-kong" ? !kong : repeatAfterDraw;
}

/** Where the winner deals: the seat that does, in the hand that has ended. */
export function winningDealer({ winners, from, dealer }: HandEnd): Seat {
  return winners.length > 1 && from !== undefined ? from : (winners[0] ?? dealer);
}

export function dealAfter({ round, dealerNumber, dealerStreak, counters }: Deal, end: HandEnd, rules: Rules): Deal {
  const { players } = rules.setup.seats;
  const repeats = dealerRepeats(end, rules);
  const countersGrow = repeats || end.winners.length === 0 || (end.agreed && end.winners.includes(end.dealer));
  return {
    round: !repeats && dealerNumber === players ? round + 1 : round,
    dealerNumber: repeats ? dealerNumber : (dealerNumber % players) + 1,
    dealerStreak: repeats ? dealerStreak + 1 : 0,
    counters: countersGrow && rules.prices.counter !== undefined ? counters + 1 : 0,
  };
}
