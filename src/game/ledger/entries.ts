// What each type of entry does to the books.

import { checkStillIn, impossible } from "../../hand/seats.js";
import {
  type Fields,
  isLeftOut,
  mistyped,
  readFlag,
  readList,
  readObject,
  readText,
  readWhole,
} from "../../input/fields.js";
import { nearestName, quote } from "../../input/wording.js";
import { settlementOf, transferOf } from "../../payments/settlement.js";
import { listRefunds, readyDepositOf } from "../../scoring/winners.js";
import { listSeats, NO_SEAT, type Seat } from "../../tiles/wind.js";
import type { Entry, HistoryItem } from "../../types/game.js";
import { checkDraw, listReady, settleDraw } from "../drawn-hand.js";
import { belowZero } from "../ending.js";
import { listFalseWinDues, readCause } from "../false-win.js";
import { readShown } from "../hands-at-draw.js";
import { needsKong } from "../instant-bounds.js";
import { readInstant, settleInstant } from "../instant-by-kind.js";
import {
  type Books,
  credit,
  endHand,
  exact,
  outOf,
  playerNamed,
  pointsOf,
  post,
  restartHand,
  seatingOf,
  seatOf,
  stakesOf,
  startGame,
  tableOf,
} from "./books.js";
import { closeGame, rankGame } from "./close.js";
import { leaveHand, takeBackInstantMoney } from "./leaving.js";
import { byName, readPlayers, refuseName, TABLE, WALL } from "./names.js";
import { playWin } from "./win.js";

function postNothing(books: Books): HistoryItem {
  return post(books, seatingOf(books), settlementOf([]));
}

function withGains(item: HistoryItem, gains: readonly [party: string, gain: number][]): HistoryItem {
  return { ...item, net: byName([...Object.entries(item.net), ...gains.filter(([party]) => party !== TABLE)]) };
}

function playDraw(fields: Fields, books: Books, agreed: boolean): HistoryItem {
  const { rules, hand } = books;
  const seating = seatingOf(books);
  const read = (name: unknown, field: string): Seat => seatOf(name, field, seating);
  const seatsIn = (field: string): Seat[] => readList(fields[field] ?? [], field).map((name) => read(name, field));
  const table = tableOf(books, seating, agreed);
  const draw = {
    ready: [...seatsIn("ready"), ...stakesOf(books, seating).ready],
    terminalDiscards: seatsIn("terminalDiscards"),
    shown: readShown(fields.hands, { field: "player", read }, table, rules),
    out: table.out,
  };
  checkDraw(draw, rules);
  const earned = [...hand.earned.values()].flat();
  const kong = readFlag(fields.kong, "kong") || earned.some(({ rule }) => needsKong(rule, rules));
  const aborted = readFlag(fields.aborted, "aborted");
  const ready = aborted ? draw.ready : listReady(draw, rules);
  const notReady = listSeats(seating.length, draw.out).filter((seat) => !ready.includes(seat));
  const item = aborted
    ? postNothing(books)
    : post(books, seating, settleDraw(draw, rules, takeBackInstantMoney(notReady, books)));
  endHand(books, { kong, ready, aborted });
  return item;
}

function playFalseWin(fields: Fields, books: Books, agreed: boolean): HistoryItem {
  const { rules } = books;
  const { winnersLeave, deadHand } = rules.source.play ?? {};
  const seating = seatingOf(books);
  const seat = seatOf(fields.player, "player", seating);
  const from = seatOf(fields.from, "from", seating, WALL);
  const dues = listFalseWinDues(
    { seat, from, cause: readCause(fields.cause), out: outOf(books, seating), agreed },
    rules,
  );
  const restarts = !winnersLeave && (!deadHand || agreed);
  const stakes = stakesOf(books, seating);
  const deposits = [...listRefunds(restarts ? stakes.ready : [], stakes, rules)].map(([taker, amount]) => ({
    seat: taker,
    amount,
  }));
  const item = post(books, seating, settlementOf([...dues, ...takeBackInstantMoney([seat], books)], deposits));
  for (const each of books.players) if (each.player === seating[seat]) each.falseWins++;
  books.ending = belowZero(pointsOf(books), books.terms);
  if (winnersLeave) leaveHand([seating[seat]], {}, books);
  else if (restarts) restartHand(books);
  else books.hand.dead.push(seating[seat]);
  return item;
}

function playInstant(fields: Fields, books: Books): HistoryItem {
  const { rules, hand } = books;
  const seating = seatingOf(books);
  const seat = seatOf(fields.player, "player", seating);
  const feeder = isLeftOut(fields.from) ? NO_SEAT : seatOf(fields.from, "from", seating);
  const instant = readInstant(fields, seat, feeder, outOf(books, seating), rules);
  const earned = hand.earned.get(seating[seat]) ?? [];
  const settlement = settleInstant(instant, earned, rules);
  hand.earned.set(seating[seat], earned);
  if (instant.count > 0) earned.push(instant);
  hand.instantMoney.push(...settlement.payments.map(transferOf));
  return post(books, seating, settlement);
}

function playReady({ player }: Fields, books: Books, agreed: boolean): HistoryItem {
  const seating = seatingOf(books);
  const seat = seatOf(player, "player", seating);
  const name = seating[seat];
  checkStillIn({ player: seat }, outOf(books, seating), books.rules.setup.seats);
  if (books.hand.ready.includes(name))
    impossible("player", "already-ready", `${quote(name)} has already declared ready in this hand. Drop one entry.`);
  const deposit = readyDepositOf(books.rules);
  if (books.terms.endsBelowZero && !agreed && deposit > 0 && (playerNamed(name, books)?.points ?? 0) < deposit)
    impossible(
      "player",
      "too-few-points",
      `${quote(name)} has too few points for the deposit of ${deposit}. Drop the entry.`,
    );
  books.hand.ready.push(name);
  return post(books, seating, settlementOf([], [{ seat, amount: -deposit }]));
}

/** What each of an entry's two parties gains. */
function readMoney(fields: Fields, { balances }: Books): [party: string, gain: number][] {
  const [from, to] = ["from", "to"].map((field) => {
    const party = fields[field];
    const isKnown = typeof party === "string" && (party === TABLE || balances.has(party));
    return isKnown ? party : refuseName(party, field, [...balances.keys()], TABLE);
  });
  const amount = readWhole(fields.amount, "amount", 1);
  if (from === to)
    impossible("to", "transfer-to-oneself", `from and to are both ${quote(from)}. Name two different parties.`);
  return [
    [from, -amount],
    [to, amount],
  ];
}

function playTransfer(fields: Fields, books: Books): HistoryItem {
  const gains = readMoney(fields, books);
  if (gains.some(([party, gain]) => party === TABLE && books.table + gain < 0))
    impossible("amount", "table-short", `amount is more than the ${books.table} that the table holds. Take no more.`);
  // After the end, players are settling up or paying for something else.
  const isOfGame = books.ending === undefined || gains.some(([party]) => party === TABLE);
  for (const [party, gain] of gains) credit(books, party, gain, isOfGame);
  return withGains(postNothing(books), gains);
}

function playPaid(fields: Fields, books: Books): HistoryItem {
  for (const [party, gain] of readMoney(fields, books))
    books.paid.set(party, exact((books.paid.get(party) ?? 0) - gain));
  return postNothing(books);
}

function playNewGame({ players }: Fields, books: Books, agreed: boolean): HistoryItem {
  const seated = books.players.map(({ player }) => player);
  const names = isLeftOut(players) ? seated : readPlayers(players, seated.length);
  const { standings, gains } = agreed ? { standings: rankGame(books), gains: [] } : closeGame(books);
  books.games.push(standings);
  startGame(books, names);
  return withGains(postNothing(books), gains);
}

interface EntryType {
  fields: ReadonlySet<string>;
  play: (fields: Fields, books: Books, agreed: boolean) => HistoryItem;
  /** It is no part of play, so it may come after the end, and does not reopen the game. */
  anyTime?: boolean;
}

function fieldsOf(...own: string[]): ReadonlySet<string> {
  return new Set(["type", ...own, "note", "agreed"]);
}

const TYPES: Readonly<Record<Entry["type"], EntryType>> = {
  win: { fields: fieldsOf("from", "winners", "east"), play: playWin },
  draw: { fields: fieldsOf("kong", "ready", "terminalDiscards", "hands", "aborted"), play: playDraw },
  "false-win": { fields: fieldsOf("player", "from", "cause"), play: playFalseWin },
  instant: { fields: fieldsOf("player", "kind", "count", "from", "dealt"), play: playInstant },
  ready: { fields: fieldsOf("player"), play: playReady },
  transfer: { fields: fieldsOf("from", "to", "amount"), play: playTransfer, anyTime: true },
  paid: { fields: fieldsOf("from", "to", "amount"), play: playPaid, anyTime: true },
  "new-game": { fields: fieldsOf("players"), play: playNewGame, anyTime: true },
};

function readType(entry: unknown): EntryType {
  if (typeof entry !== "object" || entry === null || Array.isArray(entry))
    mistyped("entry", entry, 'an object with a type, such as { "type": "draw" }');
  const { type } = entry as Fields;
  const types = Object.keys(TYPES);
  if (types.includes(type as string)) return TYPES[type as Entry["type"]];
  const nearest = typeof type === "string" ? nearestName(type, types) : undefined;
  return mistyped("type", type, `one of ${types.join(", ")}`, nearest);
}

export function playEntry(entry: unknown, books: Books): HistoryItem {
  const { fields: known, play, anyTime } = readType(entry);
  const fields = readObject(entry, "entry", known);
  if (!isLeftOut(fields.note)) readText(fields.note, "note", "text");
  const agreed = readFlag(fields.agreed, "agreed");
  if (!anyTime) {
    if (books.deal.round > books.finalRound)
      impossible("type", "game-finished", 'The game is past its last round. Enter a "new-game" to play on.');
    books.ending = undefined;
  }
  return play(fields, books, agreed);
}
