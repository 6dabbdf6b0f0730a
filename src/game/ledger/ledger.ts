// A fold over a game's entries.

import type { Rules } from "../../compile/rules.js";
import { rulesOf } from "../../compile/rules-of.js";
import { readSeat } from "../../hand/seat-fields.js";
import { badField, type Fields, isLeftOut, mistyped, readObject } from "../../input/fields.js";
import { MOST_GAME_ENTRIES } from "../../input/limits.js";
import { ScoringError } from "../../input/scoring-error.js";
import { NO_SEAT, WINDS } from "../../tiles/wind.js";
import type { Game, HistoryItem, Ledger } from "../../types/game.js";
import type { Ruleset } from "../../types/ruleset.js";
import { type Books, exact, openBooks, roundOf, seatingOf, seatsOf } from "./books.js";
import { closeGame, rankGame } from "./close.js";
import { listDebts } from "./debts.js";
import { playEntry } from "./entries.js";
import { migrateGame } from "./migrate.js";
import { readPlayers, TABLE } from "./names.js";

/** `$schema` is for editors, and is passed over. */
const FIELDS: ReadonlySet<string> = new Set(["players", "entries", "start", "lastRound", "format", "$schema"]);

function readLastRound(value: unknown): number | undefined {
  if (isLeftOut(value)) return undefined;
  const round = readSeat(value, "lastRound", "none");
  return round === NO_SEAT ? Infinity : round;
}

function readOpening({ format, players, start, lastRound }: Fields, rules: Rules): Books {
  if (!isLeftOut(format) && format !== 1 && format !== 2)
    mistyped("format", format, "2, or 1 for a game that an earlier release stored");
  if (!isLeftOut(start) && !Number.isSafeInteger(start)) mistyped("start", start, "a whole number");
  return openBooks(
    readPlayers(players, rules.setup.seats.players),
    // Adding 0 turns -0 into 0.
    isLeftOut(start) ? undefined : Number(start) + 0,
    readLastRound(lastRound),
    rules,
  );
}

function playEntries(entries: unknown, books: Books): HistoryItem[] {
  if (!Array.isArray(entries)) return mistyped("entries", entries, "a list, which may be empty");
  return Array.from(entries, (entry, index) => {
    try {
      return playEntry(entry, books);
    } catch (error) {
      if (!(error instanceof ScoringError)) throw error;
      const { code, message, ...details } = error;
      throw new ScoringError(code, `entries[${index}]: ${message}`, { ...details, entry: index });
    }
  });
}

/**
 * Works out a game from its entries: each player's balance, the next hand, the standings, the history, and who owes whom.
 * A faulty entry throws a `ScoringError` whose `entry` is its index.
 */
export function ledger(game: Game, ruleset: Ruleset): Ledger {
  const rules = rulesOf(ruleset);
  const stored = readObject(game, "game", FIELDS);
  if (Array.isArray(stored.entries) && stored.entries.length > MOST_GAME_ENTRIES)
    badField("entries", "entries is past the limit of 100,000. Keep the rest in another game.");
  const fields = migrateGame(stored);
  const books = readOpening(fields, rules);
  const history = playEntries(fields.entries, books);
  const standings = books.ending ? closeGame(books).standings : rankGame(books);
  const { balances, table, start, ending, games } = books;
  const { dealerNumber, dealerStreak, counters } = books.deal;
  const gains = [...balances].map(([name, balance]): [string, number] => [name, balance - start]);
  const owed = [...gains, [TABLE, table] as const].map(([name, gain]) => ({
    name,
    gain: exact(gain + (books.paid.get(name) ?? 0)),
  }));
  return {
    balances: Object.fromEntries(balances),
    table,
    seats: seatsOf(seatingOf(books)),
    round: WINDS[roundOf(books)],
    dealerNumber,
    dealerStreak,
    counters,
    out: books.hand.out,
    finished: ending !== undefined,
    ...(ending && { ending }),
    standings,
    games,
    history,
    debts: listDebts(owed),
  };
}
