// Who wins a contested discard, and who deals next.

import type { Wind } from "../format/hand.js";
import type { Ruleset } from "../format/ruleset.js";
import { checkDealer, checkOtherSeat, impossible } from "../hand/context.js";
import {
  isLeftOut,
  readFlag,
  readFrom,
  readList,
  readObject,
  readSeat,
  readSeatOrEast,
  readStreak,
  readWhole,
} from "../hand/fields.js";
import { NO_SEAT, type Seat, WINDS } from "../tiles/wind.js";
import { rulesOf } from "./rules-of.js";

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
  /** Which of the round's dealers this is, 1 to 4. */
  dealerNumber: number;
  /** How many times this dealer has repeated. */
  dealerStreak: number;
  /** The round after which the game ends; north unless given. */
  lastRound?: Wind;
}

/** How a hand ended. */
export interface Outcome {
  /** The seats that won; none for a drawn hand. */
  winners: readonly Wind[];
  /** The dealer's seat; east unless given. */
  dealer?: Wind;
  /** Somebody made a kong. */
  kong?: boolean;
}

/** The state for the next hand, which can be passed to {@link nextHand} in its turn. */
export interface NextState extends GameState {
  /** The deal passes to the next player. */
  dealerMoves: boolean;
  /** The last round is over, and there is no next hand. */
  finished: boolean;
}

const CONTEST_FIELDS: ReadonlySet<string> = new Set(["from", "claimants"]);
const STATE_FIELDS: ReadonlySet<string> = new Set(
  "round dealerNumber dealerStreak lastRound dealerMoves finished".split(" "),
);
const OUTCOME_FIELDS: ReadonlySet<string> = new Set(["winners", "dealer", "kong"]);
const NORTH = 3;

function readSeats(value: unknown, field: string): Seat[] {
  return readList(value, field).map((entry) => readSeat(entry, field));
}

/** The seats that win when several claim one discard, in turn order after the discarder. */
export function resolveWinners(contest: Contest, ruleset: Ruleset): Wind[] {
  const { play } = rulesOf(ruleset).source;
  const fields = readObject(contest, "contest", CONTEST_FIELDS);
  const from = readFrom(fields.from);
  const claimants = readSeats(fields.claimants, "claimants");
  if (from === NO_SEAT) impossible("from", "A tile from the wall cannot be contested. Give the discarder's seat.");
  for (const seat of claimants) checkOtherSeat(from, seat, "from");
  const inTurn = [1, 2, 3].map((step) => (from + step) % 4).filter((seat) => claimants.includes(seat));
  return inTurn.slice(0, play?.multipleWinners ? 3 : 1).map((seat) => WINDS[seat]);
}

function dealerRepeats(outcome: Outcome, ruleset: Ruleset): boolean {
  const { source, equipment } = rulesOf(ruleset);
  const { repeatAfterWin = true, repeatAfterDraw = true } = source.play ?? {};
  const fields = readObject(outcome, "outcome", OUTCOME_FIELDS);
  const winners = readSeats(fields.winners, "winners");
  const dealer = readSeatOrEast(fields.dealer, "dealer");
  const kong = readFlag(fields.kong, "kong");
  checkDealer(dealer, equipment);
  if (winners.length > 0) return repeatAfterWin && winners.includes(dealer);
  return repeatAfterDraw === "without-kong" ? !kong : repeatAfterDraw;
}

/** Works out the round, the dealer and the streak of the next hand. */
export function nextHand(state: GameState, outcome: Outcome, ruleset: Ruleset): NextState {
  const fields = readObject(state, "state", STATE_FIELDS);
  const round = readSeat(fields.round, "round");
  const dealerNumber = readWhole(fields.dealerNumber, "dealerNumber", 1, 4);
  const dealerStreak = readStreak(fields.dealerStreak);
  const lastRound = isLeftOut(fields.lastRound) ? NORTH : readSeat(fields.lastRound, "lastRound");
  const dealerMoves = !dealerRepeats(outcome, ruleset);
  if (readFlag(fields.finished, "finished") || round > lastRound) {
    impossible("round", "The game is past its last round, so there is no next hand. Start a new game.");
  }
  const roundEnds = dealerMoves && dealerNumber === 4;
  return {
    round: WINDS[roundEnds ? (round + 1) % 4 : round],
    dealerNumber: dealerMoves ? (dealerNumber % 4) + 1 : dealerNumber,
    dealerStreak: dealerMoves ? 0 : dealerStreak + 1,
    ...(isLeftOut(fields.lastRound) ? {} : { lastRound: WINDS[lastRound] }),
    dealerMoves,
    finished: roundEnds && round === lastRound,
  };
}
