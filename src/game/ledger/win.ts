// The entry for a hand that was won.

import { HAND_FIELDS, notationOf, readHandAt } from "../../hand/read.js";
import { impossible } from "../../hand/seats.js";
import { TABLE_FIELDS, type Table } from "../../hand/table.js";
import { askFor, badField, type Fields, isLeftOut, readList, readObject } from "../../input/fields.js";
import { throwReason } from "../../input/scoring-error.js";
import { scoreWritten } from "../../scoring/road/road.js";
import { readTicked, scoreTicked } from "../../scoring/typed/ticked-win.js";
import { readTypedTotal, settleTotal } from "../../scoring/typed/typed-total.js";
import { checkWinners, joinWinners, shareStakes } from "../../scoring/winners.js";
import { EAST, type Seat } from "../../tiles/wind.js";
import type { HistoryItem } from "../../types/game.js";
import type { Result, Settlement, TickedResult } from "../../types/result.js";
import { winningDealer } from "../deal.js";
import {
  type Books,
  checkAlive,
  endHand,
  post,
  type Seating,
  seatingOf,
  seatOf,
  stakesOf,
  tableOf,
  turnedTo,
} from "./books.js";
import { leaveHand } from "./leaving.js";
import { NOBODY, WALL } from "./names.js";
import { checkOneTile, withKnown } from "./one-discard.js";

type Paid = Extract<HistoryItem["results"][number], Settlement>;

/** The ways to say what a hand was worth, each with the fields that go with it. */
const FORMS = {
  total: ["total", "fu", "jokerless", "multiplier", "liableTotal"],
  patterns: ["patterns", "fu", "jokerless", "closed"],
  hand: ["hand"],
} as const;

type Form = keyof typeof FORMS;

interface ReadWinner {
  seat: Seat;
  liable: Seat | undefined;
  form: Form;
  /** The fields of that form, or of the hand. */
  worth: Fields;
}

const WORTH_FIELDS: readonly string[] = [...new Set([...Object.keys(FORMS), ...Object.values(FORMS).flat()])];
const WINNER_FIELDS: ReadonlySet<string> = new Set(["player", ...WORTH_FIELDS, "liable"]);

/** For each claim that a hand can leave unmade, the field to ask for and what to give. */
const QUESTIONS: Readonly<Record<string, [field: string, advice: string]>> = {
  feeder: ["melds", 'Give the feeder of each meld, as in [777z@west], or give liable, which may be "nobody"'],
  lastKong: ["lastKong", "Give lastKong, the tile of the kong that was declared last"],
  indicators: ["indicators", "Give all the indicators, or an empty list if none count"],
  hiddenIndicators: ["hiddenIndicators", "Give all the hiddenIndicators, or an empty list if none count"],
};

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
    liable: isLeftOut(fields.liable) ? undefined : seatOf(fields.liable, `${name}.liable`, seating, NOBODY),
    form,
    worth: form === "hand" ? readWinnersHand(fields.hand, `${name}.hand`) : fields,
  };
}

/** A sheet is what the table pays by, so it takes no win that is refused, or that may yet turn out to pay otherwise. */
function asPaid(result: Result | TickedResult, { agreed }: Table): Paid {
  if (!result.valid) return throwReason(result.reason);
  if (agreed || result.assumed.length === 0) return result;
  const [field, advice] = QUESTIONS[result.assumed[0]];
  return askFor(field, `The money depends on something that the hand does not say. ${advice}.`);
}

export function playWin(fields: Fields, books: Books, agreed: boolean): HistoryItem {
  const { rules } = books;
  const usual = seatingOf(books);
  const seating = isLeftOut(fields.east) ? usual : turnedTo(usual, seatOf(fields.east, "east", usual));
  const known = tableOf(books, seating, agreed);
  const { dealer } = known;
  const from = seatOf(fields.from, "from", seating, WALL);
  const winners = readList(fields.winners, "winners").map((each, at) => readWinner(each, `winners[${at}]`, seating));
  if (winners.length === 0) badField("winners", 'winners is empty. Name a winner, or enter a "draw".');
  const seats = winners.map(({ seat }) => seat);
  if (dealer !== EAST && !rules.setup.seats.anyDealer)
    impossible("east", "dealer-sits-east", "Under these rules the dealer always sits east. Leave east out.");
  checkWinners(seats, from, "winners", rules);
  const stakes = stakesOf(books, seating);
  const shares = shareStakes(seats, from, stakes, rules);
  const tables = winners.map(({ seat, liable }, at): Table => ({ ...known, ...shares[at], seat, liable }));
  const written = winners.map(
    ({ form, worth }, at) => form === "hand" && readHandAt(tables[at], from, worth, true, notationOf(rules.supply)),
  );
  const hands = written.filter((hand) => hand !== false);
  if (!agreed) checkOneTile(hands, rules);
  const results = winners.map(({ seat, form, worth }, at): Paid => {
    if (!agreed) checkAlive(seating[seat], `winners[${at}].player`, books);
    const [table, hand] = [tables[at], written[at]];
    const ready = !agreed && stakes.ready.includes(seat);
    if (hand) return asPaid(scoreWritten(agreed ? hand : withKnown(hand, hands, ready, rules), rules), table);
    if (form === "total") return settleTotal(readTypedTotal(worth, table, from), rules);
    return asPaid(scoreTicked({ ...readTicked(worth, table, from, rules), ready }, rules), table);
  });
  const item = post(books, seating, joinWinners(results, seats), results);
  const names = seats.map((seat) => seating[seat]);
  books.hand.winners.push(...names);
  books.hand.nextDealer ??= seating[winningDealer({ winners: seats, from, dealer })];
  if (rules.source.play?.winnersLeave) leaveHand(names, { agreed }, books);
  else endHand(books, { agreed });
  return item;
}
