// The running state of a game, and the ways in which an entry reads and changes it.

import type { Rules } from "../../compile/rules.js";
import { impossible } from "../../hand/seats.js";
import { MOST_STREAK } from "../../input/limits.js";
import { refuse } from "../../input/scoring-error.js";
import { quote } from "../../input/wording.js";
import type { Stakes } from "../../scoring/winners.js";
import { NO_SEAT, type Seat, WINDS } from "../../tiles/wind.js";
import type { HistoryItem } from "../../types/game.js";
import type { Wind } from "../../types/hand.js";
import type { Settlement } from "../../types/result.js";
import { type Deal, dealAfter, FIRST_DEAL, type HandEnd } from "../deal.js";
import type { Earned } from "../instant-bounds.js";
import { byName, refuseName, TABLE } from "./names.js";

/** The players' names, by seat. */
export type Seating = readonly string[];

/** What has happened since the tiles were dealt. */
interface HandInPlay {
  /** Those who have declared ready, in that order. */
  ready: string[];
  /** Those who can no longer win it. */
  dead: string[];
  /** The instant payments of each player. */
  earned: Map<string, Earned[]>;
}

export interface Books {
  readonly rules: Rules;
  readonly start: number;
  readonly lastRound: Seat;
  /** In the order of first sitting down. */
  readonly balances: Map<string, number>;
  /** What each party has handed over toward its debts, less what it has been handed. */
  readonly paid: Map<string, number>;
  table: number;
  /** In turn order, the first dealer first. */
  players: readonly string[];
  deal: Deal;
  hand: HandInPlay;
}

function newHand(): HandInPlay {
  return { ready: [], dead: [], earned: new Map() };
}

export function restartHand(books: Books): void {
  books.hand = newHand();
}

export function startGame(books: Books, players: readonly string[]): void {
  for (const name of players) if (!books.balances.has(name)) books.balances.set(name, books.start);
  books.players = players;
  books.deal = FIRST_DEAL;
  restartHand(books);
}

export function openBooks(players: readonly string[], start: number, lastRound: Seat, rules: Rules): Books {
  const balances = new Map(players.map((name) => [name, start]));
  return { rules, start, lastRound, balances, paid: new Map(), table: 0, players, deal: FIRST_DEAL, hand: newHand() };
}

export function isFinished({ deal, lastRound }: Books): boolean {
  return deal.round > lastRound;
}

export function roundOf({ deal }: Books): Seat {
  return deal.round % WINDS.length;
}

export function endHand(books: Books, end: HandEnd): void {
  const next = dealAfter(books.deal, end, books.rules);
  if (Math.max(next.dealerStreak, next.counters) > MOST_STREAK) {
    const message = `The dealer's streak would pass the limit of ${MOST_STREAK}. Start a new game.`;
    refuse("bad-input", message, { why: "streak-too-long" });
  }
  books.deal = next;
  restartHand(books);
}

export function checkAlive(name: string, field: string, { hand }: Books): void {
  if (hand.dead.includes(name))
    impossible(
      field,
      "dead-hand",
      `${quote(name)} declared a false win in this hand, and cannot win it. Check the entry.`,
    );
}

export function stakesOf({ deal, table, hand }: Books, seating: Seating): Stakes {
  return { counters: deal.counters, pot: table, ready: hand.ready.map((name) => seating.indexOf(name)) };
}

/** The same turn order, with this place first. */
export function turnedTo(players: readonly string[], east: number): Seating {
  return [...players.slice(east), ...players.slice(0, east)];
}

/** The dealer sits east. */
export function seatingOf({ players, deal }: Books): Seating {
  return turnedTo(players, deal.dealerNumber - 1);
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

export function exact(sum: number): number {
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
  return { round: WINDS[roundOf(books)], seats: seatsOf(seating), net: byName(gains), results };
}
