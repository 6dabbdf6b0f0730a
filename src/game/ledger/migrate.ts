// From a game in an older format to the latest.

import { isObject } from "../../data/freeze.js";

/**
 * A game in format 1 is what a table has already paid, so each entry is taken as written. The rest of the game need not be
 * sound yet: a fault is left as it is, for the reader to name.
 */
export function migrateGame<
  Stored extends { format?: unknown; start?: unknown; lastRound?: unknown; entries?: unknown },
>(game: Stored): Stored {
  const { format, start, lastRound, entries } = game;
  if (format !== 1 || !Array.isArray(entries)) return game;
  return {
    ...game,
    format: 2,
    start: start ?? 0,
    lastRound: lastRound ?? "north",
    entries: entries.map((entry) => (isObject(entry) && !Array.isArray(entry) ? { ...entry, agreed: true } : entry)),
  };
}
