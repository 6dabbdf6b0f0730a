// The entry for a hand that was won.

import { scorePatternsUnder } from "../calls/score-patterns.js";
import { settleUnder, TABLE_FIELDS } from "../calls/settle.js";
import { addUp, checkWinners, joinWinners } from "../calls/settle-winners.js";
import type { Rules } from "../compile/rules.js";
import { refuse } from "../errors/scoring-error.js";
import type { HistoryItem } from "../format/game.js";
import type { Refusal, Settlement } from "../format/result.js";
import { badField, type Fields, isLeftOut, readList, readObject } from "../hand/fields.js";
import { HAND_FIELDS, notationOf, readHand } from "../hand/read.js";
import { impossible } from "../hand/seats.js";
import { refusalFor, scoreWritten } from "../pipeline/score.js";
import { EAST, type Seat, WINDS } from "../tiles/wind.js";
import { type Books, endHand, listRefunds, post, type Seating, seatingOf, seatOf, turnedTo, windOf } from "./books.js";
import { NOBODY, WALL } from "./names.js";

type Outcome = HistoryItem["results"][number];

/** The ways to say what a hand was worth, each with the fields that go with it. */
const FORMS = {
  total: ["total", "fu", "jokerless", "multiplier"],
  patterns: ["patterns", "fu", "jokerless", "closed"],
  hand: ["hand"],
} as const;

type Form = keyof typeof FORMS;

interface ReadWinner {
  seat: Seat;
  liable: string | undefined;
  form: Form;
  /** The fields of that form, or of the hand. */
  worth: Fields;
}

const WORTH_FIELDS: readonly string[] = ["total", "patterns", "hand", "fu", "jokerless", "multiplier", "closed"];
const WINNER_FIELDS: ReadonlySet<string> = new Set([
  "player",
  "total",
  "patterns",
  "hand",
  "liable",
  "fu",
  "jokerless",
  "multiplier",
  "closed",
]);

function readWinnersHand(value: unknown, name: string): Fields {
  const hand = readObject(value, "hand", HAND_FIELDS, `${name}.`);
  const known = TABLE_FIELDS.find((field) => !isLeftOut(hand[field]));
  if (known) badField(`${name}.${known}`, `${name} has ${known}, which the ledger takes from the game. Leave it out.`);
  return hand;
}

function readWinner(value: unknown, name: string, seating: Seating): ReadWinner {
  const fields = readObject(value, name, WINNER_FIELDS, `${name}.`);
  const given = WORTH_FIELDS.filter((field) => !isLeftOut(fields[field]));
  const form = given.find((field): field is Form => field in FORMS);
  if (!form) return badField(name, `${name} does not say what the hand was worth. Give total, patterns or hand.`);
  const stray = given.find((field) => !(FORMS[form] as readonly string[]).includes(field));
  if (stray) badField(`${name}.${stray}`, `${name} has ${stray}, which does not go with ${form}. Leave one out.`);
  return {
    seat: seatOf(fields.player, `${name}.player`, seating),
    liable: isLeftOut(fields.liable) ? undefined : windOf(fields.liable, `${name}.liable`, seating, NOBODY),
    form,
    worth:
      form === "hand"
        ? readWinnersHand(fields.hand, `${name}.hand`)
        : Object.fromEntries(given.map((field) => [field, fields[field]])),
  };
}

function scoreWinner(form: Form, win: Fields, rules: Rules): Outcome {
  try {
    if (form === "total") return settleUnder(win, rules);
    if (form === "patterns") return scorePatternsUnder(win, rules);
    return scoreWritten(readHand(win, notationOf(rules.supply)), rules);
  } catch (error) {
    return refusalFor(error, rules.id);
  }
}

function isPaid(outcome: Outcome): outcome is Extract<Outcome, Settlement> {
  return "net" in outcome;
}

function refuseAs({ code, message, ...details }: Refusal["reason"]): never {
  return refuse(code, message, details);
}

/** All that lies on the table goes to the first winner, but for any deposits that the others take back. */
function shareTable(books: Books, winners: readonly string[], first: string): number[] {
  const others = books.rules.source.payments.countersToEveryWinner ? winners.filter((name) => name !== first) : [];
  const refunds = listRefunds(books, others);
  const rest = [...refunds.values()].reduce((left, refund) => left - refund, books.table);
  return winners.map((name) => (name === first ? rest : (refunds.get(name) ?? 0)));
}

/** A transfer can leave any sum on the table, so a winner's share is not passed on as a number of `deposits`. */
function collect(settlement: Settlement, seat: Seat, amount: number): void {
  if (amount > 0)
    Object.assign(settlement, addUp(settlement.payments, [{ seat: WINDS[seat], amount, kind: "deposit" }]));
}

export function playWin(fields: Fields, books: Books): HistoryItem {
  const { rules, state } = books;
  const usual = seatingOf(books);
  const seating = isLeftOut(fields.east) ? usual : turnedTo(usual, seatOf(fields.east, "east", usual));
  const dealer = seating.indexOf(usual[EAST]);
  const from = seatOf(fields.from, "from", seating, WALL);
  const winners = readList(fields.winners, "winners").map((each, at) => readWinner(each, `winners[${at}]`, seating));
  if (winners.length === 0) badField("winners", 'winners is empty. Name a winner, or enter a "draw".');
  const seats = winners.map(({ seat }) => seat);
  const turnsAway = (seat: Seat): number => (seat - from + 4) % 4;
  const first = seats.reduce((nearest, seat) => (turnsAway(seat) < turnsAway(nearest) ? seat : nearest));
  const outcomes = winners.map(({ seat, liable, form, worth }) => {
    const context = {
      seat: WINDS[seat],
      from: WINDS[from] ?? WALL,
      round: state.round,
      dealer: WINDS[dealer],
      dealerStreak: state.dealerStreak,
      liable,
      counters: seat === first || rules.source.payments.countersToEveryWinner ? state.counters : 0,
    };
    return scoreWinner(form, Object.assign({}, worth, context), rules);
  });
  // Faults are given in the order of their codes, across the winners too.
  const reasons = outcomes.flatMap((outcome) => (isPaid(outcome) ? [] : [outcome.reason]));
  for (const reason of reasons) if (reason.code === "bad-input") refuseAs(reason);
  if (dealer !== EAST && !rules.setup.seats.anyDealer)
    impossible("east", "dealer-sits-east", "Under these rules the dealer always sits east. Leave east out.");
  checkWinners(seats, from, "winners", rules);
  if (reasons.length > 0) refuseAs(reasons[0]);
  const results = outcomes.filter(isPaid);
  shareTable(
    books,
    seats.map((seat) => seating[seat]),
    seating[first],
  ).forEach((amount, place) => {
    collect(results[place], seats[place], amount);
  });
  const item = post(books, seating, joinWinners(results, seats), results);
  endHand(books, { winners: seats.map((seat) => WINDS[seat]), dealer: WINDS[dealer] });
  return item;
}
