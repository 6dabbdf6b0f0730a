// What each type of entry does to the books.

import { drawnHandUnder } from "../calls/drawn-hand.js";
import { falseWinUnder } from "../calls/false-win.js";
import { payByKind, readInstantKind } from "../calls/instant-by-kind.js";
import { addUp } from "../calls/settle-winners.js";
import { ScoringError } from "../errors/scoring-error.js";
import { nearestName, quote } from "../errors/wording.js";
import type { Entry, HistoryItem } from "../format/game.js";
import type { Wind } from "../format/hand.js";
import type { PotEntry, Settlement } from "../format/result.js";
import {
  type Fields,
  isLeftOut,
  mistyped,
  readFlag,
  readList,
  readObject,
  readText,
  readWhole,
} from "../hand/fields.js";
import { impossible } from "../hand/seats.js";
import {
  type Books,
  credit,
  endHand,
  listRefunds,
  post,
  readyDepositOf,
  restartHand,
  seatingOf,
  seatOf,
  startGame,
  windOf,
} from "./books.js";
import { needsKong } from "./kongs.js";
import { byName, readPlayers, refuseName, TABLE, WALL } from "./names.js";
import { playWin } from "./win.js";

function nothingPaid(): Settlement {
  return addUp([], []);
}

function playDraw(fields: Fields, books: Books): HistoryItem {
  const seating = seatingOf(books);
  const windsOf = (names: unknown, field: string): Wind[] =>
    readList(names ?? [], field).map((name) => windOf(name, field, seating));
  const ready = [...new Set([...windsOf(fields.ready, "ready"), ...windsOf(books.ready, "ready")])];
  const terminalDiscards = windsOf(fields.terminalDiscards, "terminalDiscards");
  const kong = readFlag(fields.kong, "kong") || books.kong;
  const aborted = readFlag(fields.aborted, "aborted");
  const item = post(books, seating, aborted ? nothingPaid() : drawnHandUnder({ ready, terminalDiscards }, books.rules));
  endHand(books, { winners: [], kong, ready, aborted });
  return item;
}

function playFalseWin(fields: Fields, books: Books): HistoryItem {
  const seating = seatingOf(books);
  const declared = { seat: windOf(fields.player, "player", seating), from: windOf(fields.from, "from", seating, WALL) };
  const { payments } = falseWinUnder(declared, books.rules);
  const refunds = [...listRefunds(books, seating)].map(
    ([name, amount]): PotEntry => ({ seat: windOf(name, "player", seating), amount, kind: "deposit" }),
  );
  restartHand(books);
  return post(books, seating, addUp(payments, refunds));
}

function playInstant({ player, kind, count, from, dealt }: Fields, books: Books): HistoryItem {
  const { rules } = books;
  const seating = seatingOf(books);
  const seat = windOf(player, "player", seating);
  const feeder = isLeftOut(from) ? undefined : windOf(from, "from", seating);
  const settlement = payByKind({ seat, kind, count, from: feeder, dealt }, rules);
  books.kong ||= count !== 0 && needsKong(readInstantKind(kind, rules).source.each, rules.source.conditions);
  return post(books, seating, settlement);
}

function playReady({ player }: Fields, books: Books): HistoryItem {
  const seating = seatingOf(books);
  const name = seating[seatOf(player, "player", seating)];
  if (books.ready.includes(name))
    impossible("player", "already-ready", `${quote(name)} has already declared ready in this hand. Drop one entry.`);
  books.ready.push(name);
  const deposit = { seat: windOf(name, "player", seating), amount: -readyDepositOf(books.rules), kind: "deposit" };
  return post(books, seating, addUp([], [deposit]));
}

function playTransfer(fields: Fields, books: Books): HistoryItem {
  const [from, to] = ["from", "to"].map((field) => {
    const party = fields[field];
    const isKnown = typeof party === "string" && (party === TABLE || books.balances.has(party));
    return isKnown ? party : refuseName(party, field, [...books.balances.keys()], TABLE);
  });
  const amount = readWhole(fields.amount, "amount", 1);
  if (from === to)
    impossible("to", "transfer-to-oneself", `from and to are both ${quote(from)}. Name two different parties.`);
  if (from === TABLE && amount > books.table)
    impossible(
      "amount",
      "table-short",
      `amount is ${amount}, but the table holds ${books.table}. Take no more than that.`,
    );
  const item = post(books, seatingOf(books), nothingPaid());
  for (const [party, gain] of [
    [from, -amount],
    [to, amount],
  ] as const) {
    credit(books, party, gain);
    if (party !== TABLE) item.net = byName([...Object.entries(item.net), [party, gain]]);
  }
  return item;
}

function playNewGame({ players }: Fields, books: Books): HistoryItem {
  startGame(books, isLeftOut(players) ? books.players : readPlayers(players, books.players.length));
  return post(books, seatingOf(books), nothingPaid());
}

interface EntryType {
  fields: ReadonlySet<string>;
  play: (fields: Fields, books: Books) => HistoryItem;
  /** It may come after the last round. */
  anyTime?: boolean;
}

const TYPES: Readonly<Record<Entry["type"], EntryType>> = {
  win: { fields: new Set(["type", "from", "winners", "east", "note"]), play: playWin },
  draw: { fields: new Set(["type", "kong", "ready", "terminalDiscards", "aborted", "note"]), play: playDraw },
  "false-win": { fields: new Set(["type", "player", "from", "note"]), play: playFalseWin },
  instant: { fields: new Set(["type", "player", "kind", "count", "from", "dealt", "note"]), play: playInstant },
  ready: { fields: new Set(["type", "player", "note"]), play: playReady },
  transfer: { fields: new Set(["type", "from", "to", "amount", "note"]), play: playTransfer, anyTime: true },
  "new-game": { fields: new Set(["type", "players", "note"]), play: playNewGame, anyTime: true },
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
  if (anyTime || !books.state.finished) return play(fields, books);
  // Only a fault in the entry's own form comes before the end of the game.
  try {
    play(fields, books);
  } catch (error) {
    if (!(error instanceof ScoringError) || error.code === "bad-input") throw error;
  }
  return impossible("type", "game-finished", 'The game is past its last round. Enter a "new-game" to play on.');
}
