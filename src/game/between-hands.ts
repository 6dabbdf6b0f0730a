// Who wins a contested discard, and who deals next.

import type { Rules } from "../compile/rules.js";
import { rulesOf } from "../compile/rules-of.js";
import { readFrom, readSeat, readSeatOrEast, readSeats } from "../hand/seat-fields.js";
import { checkDealer, checkOtherSeat, checkSeated, impossible } from "../hand/seats.js";
import { askFor, isLeftOut, readCount, readFlag, readObject, readWhole } from "../input/fields.js";
import { checkWinners, mostWinners } from "../scoring/winners.js";
import { NO_SEAT, NORTH, turnsAfter, WINDS } from "../tiles/wind.js";
import type { Wind } from "../types/hand.js";
import type { Ruleset } from "../types/ruleset.js";
import { dealAfter, type HandEnd, winningDealer } from "./deal.js";

/** A discard that several players claim for a win. */
export interface Contest {
  /** The discarder. */
  from: Wind;
  /** The seats whose hands it completes. */
  claimants: readonly Wind[];
}

/** How far a game has come. */
export interface GameState {
  /** The round wind. */
  round: Wind;
  /** Which of the round's dealers this is, from 1 to the number of players. */
  dealerNumber: number;
  /** How many times this dealer has repeated. */
  dealerStreak: number;
  /** The counters that the next winner is paid for, in a ruleset that has them; 0 unless given. */
  counters?: number;
  /** The round after which the game ends; north unless given. */
  lastRound?: Wind;
}

/** How a hand ended. */
export interface Outcome {
  /** The seats that won; none for a drawn hand. Where winners leave, those of the hand's first win. */
  winners: readonly Wind[];
  /** Where their tile came from. It is asked for where the winner deals, and several won. */
  from?: "wall" | Wind;
  /** The dealer's seat; east unless given. */
  dealer?: Wind;
  /** Somebody made a kong. */
  kong?: boolean;
  /** The seats that were ready when the wall ran out. */
  ready?: readonly Wind[];
  /** The hand was broken off, and nobody pays. */
  aborted?: boolean;
}

/** The state for the next hand, which can be passed to {@link nextHand} in its turn. */
export interface NextState extends GameState {
  /** The deal passes to another player. */
  dealerMoves: boolean;
  /** Where the winner deals: the seat, in the hand that has ended, that deals next. */
  dealer?: Wind;
  /** The last round is over, and there is no next hand. */
  finished: boolean;
}

const CONTEST_FIELDS: ReadonlySet<string> = new Set(["from", "claimants"]);
const STATE_FIELDS: ReadonlySet<string> = new Set([
  "round",
  "dealerNumber",
  "dealerStreak",
  "counters",
  "lastRound",
  "dealerMoves",
  "dealer",
  "finished",
]);
const OUTCOME_FIELDS: ReadonlySet<string> = new Set(["winners", "from", "dealer", "kong", "ready", "aborted"]);

/** The seats that win when several claim one discard, in turn order after the discarder; none if they abort the hand. */
export function resolveWinners(contest: Contest, ruleset: Ruleset): Wind[] {
  const rules = rulesOf(ruleset);
  const { seats } = rules.setup;
  const fields = readObject(contest, "contest", CONTEST_FIELDS);
  const from = readFrom(fields.from);
  const claimants = readSeats(fields.claimants, "claimants");
  if (from === NO_SEAT)
    impossible("from", "contested-wall", "A tile from the wall cannot be contested. Give the discarder's seat.");
  checkSeated(from, "from", seats);
  for (const seat of claimants) {
    checkSeated(seat, "claimants", seats);
    checkOtherSeat(from, seat, "from", seats);
  }
  const inTurn = [...new Set(claimants)].sort((a, b) => turnsAfter(from, a) - turnsAfter(from, b));
  const aborted = rules.source.play?.multipleWinners && inTurn.length > mostWinners(rules);
  return inTurn.slice(0, aborted ? 0 : mostWinners(rules)).map((seat) => WINDS[seat]);
}

function readOutcome(outcome: Outcome, rules: Rules): HandEnd {
  const {
    source,
    setup: { seats },
  } = rules;
  const fields = readObject(outcome, "outcome", OUTCOME_FIELDS);
  const winners = readSeats(fields.winners, "winners");
  const ready = readSeats(fields.ready ?? [], "ready");
  const dealer = readSeatOrEast(fields.dealer, "dealer");
  const kong = readFlag(fields.kong, "kong");
  const aborted = readFlag(fields.aborted, "aborted");
  checkDealer(dealer, seats);
  for (const seat of winners) checkSeated(seat, "winners", seats);
  for (const seat of ready) checkSeated(seat, "ready", seats);
  if (aborted && winners.length > 0 && source.play?.repeatAfterAbort !== undefined)
    impossible("aborted", "aborted-win", "An aborted hand has no winner. Leave out one or the other.");
  const from = isLeftOut(fields.from) ? undefined : readFrom(fields.from);
  if (source.play?.winnerDeals && new Set(winners).size > 1) {
    if (from === undefined)
      askFor("from", "from is missing, and where several win, their discarder deals. Give that seat.");
    checkWinners(winners, from, "winners", rules);
  }
  for (const seat of winners) checkOtherSeat(from, seat, "from", seats);
  return { winners: [...new Set(winners)], from, dealer, kong, ready, aborted };
}

/** Works out the round, the dealer, the streak and any counters of the next hand. */
export function nextHand(state: GameState, outcome: Outcome, ruleset: Ruleset): NextState {
  const rules = rulesOf(ruleset);
  const fields = readObject(state, "state", STATE_FIELDS);
  const deal = {
    round: readSeat(fields.round, "round"),
    dealerNumber: readWhole(fields.dealerNumber, "dealerNumber", 1, rules.setup.seats.players),
    dealerStreak: readCount(fields.dealerStreak, "dealerStreak"),
    counters: readCount(fields.counters, "counters"),
  };
  const lastRound = isLeftOut(fields.lastRound) ? NORTH : readSeat(fields.lastRound, "lastRound");
  const end = readOutcome(outcome, rules);
  if (readFlag(fields.finished, "finished") || deal.round > lastRound)
    impossible(
      "round",
      "game-finished",
      "The game is past its last round, so there is no next hand. Start a new game.",
    );
  const { round, dealerNumber, dealerStreak, counters } = dealAfter(deal, end, rules);
  const dealer = rules.source.play?.winnerDeals ? winningDealer(end) : undefined;
  return {
    round: WINDS[round % 4],
    dealerNumber,
    dealerStreak,
    ...(rules.prices.counter !== undefined && { counters }),
    ...(!isLeftOut(fields.lastRound) && { lastRound: WINDS[lastRound] }),
    dealerMoves: dealer === undefined ? dealerStreak === 0 : dealer !== end.dealer,
    ...(dealer !== undefined && { dealer: WINDS[dealer] }),
    finished: round > lastRound,
  };
}
