// The running state of a game, and the ways in which an entry reads and changes it.

import type { Rules } from "../../compile/rules.js";
import { impossible } from "../../hand/seats.js";
import type { Table } from "../../hand/table.js";
import { MOST_STREAK } from "../../input/limits.js";
import { refuse } from "../../input/scoring-error.js";
import { quote } from "../../input/wording.js";
import type { Transfer } from "../../payments/settlement.js";
import type { Stakes } from "../../scoring/winners.js";
import { EAST, NO_SEAT, NORTH, type Seat, WINDS } from "../../tiles/wind.js";
import type { Ending, HistoryItem, Standing } from "../../types/game.js";
import type { Wind } from "../../types/hand.js";
import type { Settlement } from "../../types/result.js";
import { type Deal, dealAfter, FIRST_DEAL, type HandEnd } from "../deal.js";
import { endingAfter } from "../ending.js";
import { type GameTerms, gameTermsOf } from "../game-terms.js";
import type { Earned } from "../instant-bounds.js";
import type { Played } from "../standings.js";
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
  /** All that those moved and that has not been returned. */
  instantMoney: Transfer[];
  /** Those who have left it, in that order. */
  out: string[];
  /** Those who have won it. */
  winners: string[];
  /** Where the winner deals: who will, once somebody has won. */
  nextDealer: string | undefined;
}

export interface Books {
  readonly rules: Rules;
  readonly terms: GameTerms;
  /** The opening balance. */
  readonly start: number;
  /** Once this round is over, no hand may follow. */
  readonly finalRound: number;
  /** In the order of first sitting down. */
  readonly balances: Map<string, number>;
  /** What each party has handed over toward its debts, less what it has been handed. */
  readonly paid: Map<string, number>;
  /** The standings of the games that are closed. */
  readonly games: Standing[][];
  table: number;
  /** The part of the table that earlier games lost, and that no winner collects. */
  lost: number;
  /** This game's, in the first round's turn order. */
  players: readonly Played[];
  deal: Deal;
  /** The dealer's place in this round's turn order. */
  dealer: number;
  ending: Ending | undefined;
  hand: HandInPlay;
}

function newHand(): HandInPlay {
  return { ready: [], dead: [], earned: new Map(), instantMoney: [], out: [], winners: [], nextDealer: undefined };
}

export function restartHand(books: Books): void {
  books.hand = newHand();
}

export function startGame(books: Books, names: readonly string[]): void {
  for (const name of names) if (!books.balances.has(name)) books.balances.set(name, books.start);
  books.players = names.map((player) => ({ player, points: books.terms.points, falseWins: 0 }));
  books.deal = FIRST_DEAL;
  books.dealer = 0;
  books.ending = undefined;
  restartHand(books);
}

/** `start` and `lastRound` are the game's own, if it gives them. */
export function openBooks(
  names: readonly string[],
  start: number | undefined,
  lastRound: number | undefined,
  rules: Rules,
): Books {
  const terms = gameTermsOf(rules, { points: start || undefined, lastRound });
  // A table may play on after the rules have ended its game, but not past a last round of its own that nothing extends.
  const isFixed = terms.lastRound === Infinity || (lastRound !== undefined && terms.goal === undefined);
  const books: Books = {
    rules,
    terms,
    start: start ?? terms.points,
    finalRound: isFixed ? terms.lastRound : NORTH,
    balances: new Map(),
    paid: new Map(),
    games: [],
    table: 0,
    lost: 0,
    players: [],
    deal: FIRST_DEAL,
    dealer: 0,
    ending: undefined,
    hand: newHand(),
  };
  startGame(books, names);
  return books;
}

export function playerNamed(name: string, { players }: Books): Played | undefined {
  return players.find(({ player }) => player === name);
}

export function pointsOf({ players }: Books): number[] {
  return players.map(({ points }) => points);
}

export function roundOf({ deal }: Books): Seat {
  return deal.round % WINDS.length;
}

/** How a hand ended, less its winners and its dealer, whom the books know. */
export type Ended = Omit<HandEnd, "winners" | "dealer">;

export function endHand(books: Books, end: Ended): void {
  const seating = seatingOf(books);
  const winners = books.hand.winners.map((name) => seating.indexOf(name));
  const next = dealAfter(books.deal, { winners, dealer: EAST, ...end }, books.rules);
  if (Math.max(next.dealerStreak, next.counters) > MOST_STREAK) {
    const message = `The dealer's streak would pass the limit of ${MOST_STREAK}. Start a new game.`;
    refuse("bad-input", message, { why: "streak-too-long" });
  }
  const dealerName = seating[EAST];
  const dealer = books.players.findIndex(({ player }) => player === dealerName);
  const hand = { played: books.deal, next, aborted: end.aborted === true, dealer };
  books.ending = endingAfter(hand, pointsOf(books), books.terms);
  books.deal = next;
  books.dealer = books.rules.source.play?.winnerDeals
    ? turnOrderOf(books).indexOf(books.hand.nextDealer ?? dealerName)
    : next.dealerNumber - 1;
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

export function stakesOf({ deal, table, lost, hand }: Books, seating: Seating): Stakes {
  return { counters: deal.counters, pot: table - lost, ready: hand.ready.map((name) => seating.indexOf(name)) };
}

/** The same turn order, with this place first. */
export function turnedTo(players: readonly string[], east: number): Seating {
  return [...players.slice(east), ...players.slice(0, east)];
}

function turnOrderOf(books: Books): string[] {
  const { players, terms } = books;
  const order = terms.seating[roundOf(books)] ?? terms.seating[terms.seating.length - 1];
  return (order?.map((place) => players[place]) ?? players).map(({ player }) => player);
}

/** The dealer sits east. */
export function seatingOf(books: Books): Seating {
  return turnedTo(turnOrderOf(books), books.dealer);
}

export function outOf({ hand }: Books, seating: Seating): Seat[] {
  return hand.out.map((name) => seating.indexOf(name));
}

/** What the books know of the hand in play. The seat is for each entry to fill in. */
export function tableOf(books: Books, seating: Seating, agreed: boolean): Table {
  const dealer = seating.indexOf(seatingOf(books)[0]);
  const { dealerStreak } = books.deal;
  const out = outOf(books, seating);
  return {
    seat: NO_SEAT,
    round: roundOf(books),
    roundGiven: true,
    dealer,
    dealerStreak,
    out,
    counters: 0,
    deposits: 0,
    pot: 0,
    liable: undefined,
    agreed,
  };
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

/** Adds to a party's balance, and to its points in this game unless the money is no part of it. */
export function credit(books: Books, party: string, amount: number, isOfGame = true): void {
  if (party === TABLE) {
    books.table = exact(books.table + amount);
    books.lost = Math.min(books.lost, books.table);
  } else {
    const seated = isOfGame && playerNamed(party, books);
    if (seated) seated.points = exact(seated.points + amount);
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
