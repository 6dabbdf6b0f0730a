// The running state of a game, and the ways in which an entry reads and changes it.

import { type NextState, nextHandUnder, type Outcome } from "../calls/between-hands.js";
import type { Rules } from "../compile/rules.js";
import { MOST_STREAK } from "../errors/limits.js";
import { refuse } from "../errors/scoring-error.js";
import type { HistoryItem } from "../format/game.js";
import type { Wind } from "../format/hand.js";
import type { Settlement } from "../format/result.js";
import { NO_SEAT, type Seat, WINDS } from "../tiles/wind.js";
import { byName, refuseName, TABLE } from "./names.js";

/** The players' names, by seat. */
export type Seating = readonly string[];

export interface Books {
  readonly rules: Rules;
  readonly start: number;
  readonly lastRound: Wind;
  /** In the order of first sitting down. */
  readonly balances: Map<string, number>;
  table: number;
  /** In turn order, the first dealer first. */
  players: readonly string[];
  state: Omit<NextState, "dealerMoves">;
  /** Those who have declared ready in this hand, in that order. */
  ready: string[];
  /** A kong has been paid for in this hand. */
  kong: boolean;
}

const FIRST_DEAL: Books["state"] = { round: "east", dealerNumber: 1, dealerStreak: 0, finished: false };

export function restartHand(books: Books): void {
  books.ready = [];
  books.kong = false;
}

export function startGame(books: Books, players: readonly string[]): void {
  for (const name of players) if (!books.balances.has(name)) books.balances.set(name, books.start);
  books.players = players;
  books.state = FIRST_DEAL;
  restartHand(books);
}

export function openBooks(players: readonly string[], start: number, lastRound: Wind, rules: Rules): Books {
  const balances = new Map(players.map((name) => [name, start]));
  return { rules, start, lastRound, balances, table: 0, players, state: FIRST_DEAL, ready: [], kong: false };
}

export function endHand(books: Books, outcome: Outcome): void {
  const next = nextHandUnder({ ...books.state, lastRound: books.lastRound }, outcome, books.rules);
  if (next.dealerStreak > MOST_STREAK) {
    const message = `The dealer's streak would pass the limit of ${MOST_STREAK}. Start a new game.`;
    refuse("bad-input", message, { why: "streak-too-long" });
  }
  books.state = next;
  restartHand(books);
}

/** The same turn order, with this place first. */
export function turnedTo(players: readonly string[], east: number): Seating {
  return [...players.slice(east), ...players.slice(0, east)];
}

/** The dealer sits east. */
export function seatingOf({ players, state }: Books): Seating {
  return turnedTo(players, state.dealerNumber - 1);
}

export function seatsOf(seating: Seating): Record<string, Wind> {
  return byName(seating.map((name, seat) => [name, WINDS[seat]]));
}

/** `word` may stand in place of a name, and gives `NO_SEAT`. */
export function seatOf(value: unknown, field: string, seating: Seating, word?: string): Seat {
  if (word !== undefined && value === word) return NO_SEAT;
  const seat = seating.indexOf(value as string);
  return seat === -1 ? refuseName(value, field, seating, word) : seat;
}

/** The same, as the other calls take it. */
export function windOf(value: unknown, field: string, seating: Seating, word?: string): Wind {
  return WINDS[seatOf(value, field, seating, word)] ?? word;
}

function exact(sum: number): number {
  if (!Number.isSafeInteger(sum))
    refuse("bad-input", "A balance would pass the limit of 2^53. Check the amounts.", { why: "balance-too-large" });
  return sum;
}

/** Adds to the balance of a player or of the table. */
export function credit(books: Books, party: string, amount: number): void {
  if (party === TABLE) books.table = exact(books.table + amount);
  else {
    const balance = exact((books.balances.get(party) ?? 0) + amount);
    // What a player is up or down is paid as a debt, so it must be exact too.
    exact(balance - books.start);
    books.balances.set(party, balance);
  }
}

/** Moves the money, and gives the entry's line in the history. It comes before the hand is ended. */
export function post(
  books: Books,
  seating: Seating,
  { net }: Settlement,
  results: HistoryItem["results"] = [],
): HistoryItem {
  const gains = seating.map((name, seat): [string, number] => [name, net[WINDS[seat]]]);
  for (const [name, gain] of gains) credit(books, name, gain);
  credit(books, TABLE, net.table ?? 0);
  return { round: books.state.round, seats: seatsOf(seating), net: byName(gains), results };
}

/** What a player puts on the table on declaring ready. */
export function readyDepositOf({ source, prices }: Rules): number {
  return (source.payments.readyDeposit ?? 0) * prices.stake;
}

/** What each of these players takes back of their deposit in this hand: all of it, unless a transfer has taken it. */
export function listRefunds({ rules, ready, table }: Books, names: readonly string[]): Map<string, number> {
  const refunds = new Map<string, number>();
  let left = table;
  for (const name of ready) {
    if (!names.includes(name)) continue;
    const refund = Math.min(readyDepositOf(rules), left);
    refunds.set(name, refund);
    left -= refund;
  }
  return refunds;
}
