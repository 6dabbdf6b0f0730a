// A fold over a game's entries.

import type { Rules } from "../compile/rules.js";
import { rulesOf } from "../compile/rules-of.js";
import { MOST_GAME_ENTRIES } from "../errors/limits.js";
import { ScoringError } from "../errors/scoring-error.js";
import type { Game, HistoryItem, Ledger } from "../format/game.js";
import type { Ruleset } from "../format/ruleset.js";
import { badField, type Fields, isLeftOut, mistyped, readObject, readSeat } from "../hand/fields.js";
import { WINDS } from "../tiles/wind.js";
import { type Books, openBooks, seatingOf, seatsOf } from "./books.js";
import { listDebts } from "./debts.js";
import { playEntry } from "./entries.js";
import { readPlayers, TABLE } from "./names.js";

/** `$schema` is for editors, and is passed over. */
const FIELDS: ReadonlySet<string> = new Set(["players", "entries", "start", "lastRound", "format", "$schema"]);

function readOpening({ format, players, start, lastRound }: Fields, rules: Rules): Books {
  if (!isLeftOut(format) && format !== 1) mistyped("format", format, "1, the only format that this release reads");
  if (!isLeftOut(start) && !Number.isSafeInteger(start)) mistyped("start", start, "a whole number");
  return openBooks(
    readPlayers(players, rules.setup.seats.players),
    // Adding 0 turns -0 into 0.
    Number(start ?? 0) + 0,
    WINDS[readSeat(lastRound ?? "north", "lastRound")],
    rules,
  );
}

/** The other calls speak of seats, but an entry's `from` and `liable` name players. */
function inPlayersTerms({ why, field, message }: ScoringError): string {
  return why === "own-seat" && (field === "from" || field === "liable")
    ? `${field} and player are the same. Name another player as ${field}.`
    : message;
}

function playEntries(entries: unknown, books: Books): HistoryItem[] {
  if (!Array.isArray(entries)) return mistyped("entries", entries, "a list, which may be empty");
  if (entries.length > MOST_GAME_ENTRIES)
    badField("entries", "entries is past the limit of 100,000. Keep the rest in another game.");
  return Array.from(entries, (entry, index) => {
    try {
      return playEntry(entry, books);
    } catch (error) {
      if (!(error instanceof ScoringError)) throw error;
      const { code, message: _, ...details } = error;
      throw new ScoringError(code, `entries[${index}]: ${inPlayersTerms(error)}`, { ...details, entry: index });
    }
  });
}

/**
 * Works out a game from its entries: each player's balance, the next hand, the history, and who owes whom.
 * A faulty entry throws a `ScoringError` whose `entry` is its index.
 */
export function ledger(game: Game, ruleset: Ruleset): Ledger {
  const rules = rulesOf(ruleset);
  const fields = readObject(game, "game", FIELDS);
  const books = readOpening(fields, rules);
  const history = playEntries(fields.entries, books);
  const { balances, table, start } = books;
  const { round, dealerNumber, dealerStreak, counters = 0, finished } = books.state;
  const gains = [...balances].map(([name, balance]) => ({ name, gain: balance - start }));
  return {
    balances: Object.fromEntries(balances),
    table,
    seats: seatsOf(seatingOf(books)),
    round,
    dealerNumber,
    dealerStreak,
    counters,
    finished,
    history,
    debts: listDebts([...gains, { name: TABLE, gain: table }]),
  };
}
