// Several winners of one discard: how many there may be, who gets the counters and the table, and their joint settlement.

import type { Rules } from "../compile/rules.js";
import { impossible } from "../hand/seats.js";
import type { Table } from "../hand/table.js";
import { badField } from "../input/fields.js";
import { settlementOf, transferOf } from "../payments/settlement.js";
import { NO_SEAT, type Seat, turnsAfter, WINDS } from "../tiles/wind.js";
import type { Payment, Settlement } from "../types/result.js";

/** The most players who can win on one discard. */
export function mostWinners({ source: { play } }: Rules): number {
  return play?.multipleWinners ? (play.mostWinners ?? 3) : 1;
}

export function checkWinners(winners: readonly Seat[], from: Seat, field: string, rules: Rules): void {
  if (new Set(winners).size < winners.length)
    impossible(field, "repeated-winner", "One player is listed twice among the winners. List each once.");
  if (from === NO_SEAT && winners.length > 1)
    impossible(field, "contested-wall", "A tile from the wall has one winner. Name the discarder, or keep one winner.");
  const most = mostWinners(rules);
  if (winners.length > most) {
    const message = `There are ${winners.length} winners, but these rules let only ${most} win on one discard.`;
    impossible(field, "too-many-winners", `${message} Keep those that resolveWinners gives.`);
  }
}

/** What lies on the table when a hand ends. */
export interface Stakes {
  counters: number;
  pot: number;
  /** Those who declared ready in this hand, in that order. */
  ready: readonly Seat[];
}

/** What a player puts on the table on declaring ready. */
export function readyDepositOf({ prices }: Rules): number {
  return (prices.readyDeposit ?? 0) * prices.stake;
}

/** What each of these seats takes back of its deposit in this hand: all of it, while the table holds that much. */
export function listRefunds(seats: readonly Seat[], { pot, ready }: Stakes, rules: Rules): Map<Seat, number> {
  const deposit = readyDepositOf(rules);
  const takers = ready.filter((seat) => seats.includes(seat));
  return new Map(takers.map((seat, before) => [seat, Math.max(0, Math.min(deposit, pot - before * deposit))]));
}

/** For each winner. The first in turn after the discarder gets it all, unless the rules give each winner their own. */
export function shareStakes(
  winners: readonly Seat[],
  from: Seat,
  stakes: Stakes,
  rules: Rules,
): Pick<Table, "counters" | "deposits" | "pot">[] {
  const toEach = rules.prices.countersToEveryWinner;
  const first = winners.reduce((nearest, seat) =>
    turnsAfter(from, seat) < turnsAfter(from, nearest) ? seat : nearest,
  );
  const refunds = listRefunds(toEach ? winners.filter((seat) => seat !== first) : [], stakes, rules);
  const rest = [...refunds.values()].reduce((left, refund) => left - refund, stakes.pot);
  return winners.map((seat) => ({
    counters: seat === first || toEach ? stakes.counters : 0,
    deposits: 0,
    pot: seat === first ? rest : (refunds.get(seat) ?? 0),
  }));
}

/** The winners' own settlements as one, in which no winner pays another a share. */
export function joinWinners(settlements: readonly Settlement[], winners: readonly Seat[]): Settlement {
  if (settlements.length === 1) return settlements[0];
  const isOwed = ({ from, kind }: Payment): boolean => kind !== "share" || !winners.includes(WINDS.indexOf(from));
  const joined = settlementOf(
    settlements.flatMap(({ payments }) => payments.filter(isOwed)).map(transferOf),
    settlements.flatMap(({ pot = [] }) => pot).map(({ seat, amount }) => ({ seat: WINDS.indexOf(seat), amount })),
  );
  if (!Object.values(joined.net).every(Number.isSafeInteger))
    badField("total", "Together the totals take the payments past the limit of 2^53. Check them, or set a cap.");
  return joined;
}
