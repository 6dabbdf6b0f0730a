// Checks a stored game against its schema, entry by entry.

import { NO_SEAT, seatNamed, WINDS } from "../tiles/wind.js";
import type { Entry, Game } from "../types/game.js";
import { cleanHand } from "./clean-hand.js";
import { type Fault, under } from "./faults.js";
import { ANY_SEATS, type EntrySchemas, makeEntrySchemas, makeGameSchema } from "./game-schema.js";
import { judgeHand } from "./pattern-schema.js";
import { type Data, isData, readPlainData } from "./plain-data.js";
import { faultsAgainst, keyOf, object, opaque } from "./schema-parts.js";

/** One slip can be in every entry of a long game. */
const MOST_GAME_FAULTS = 100;

/** `ledger` reads winds and events in more spellings than their types have. */
function respellHand(winner: unknown): void {
  if (!isData(winner) || !isData(winner.hand) || "seat" in winner.hand || "from" in winner.hand) return;
  const whole = { ...winner.hand, ...ANY_SEATS };
  if (judgeHand(whole)) return;
  const { seat: _seat, from: _from, ...hand } = cleanHand(whole);
  winner.hand = hand;
}

/** Its type is settled first, so that the faults are those of what it means to be. */
function checkEntry(entry: Data, schemas: EntrySchemas): Fault[] {
  if (!Object.keys(schemas).includes(entry.type as string))
    return faultsAgainst(object<Pick<Entry, "type">>({ type: keyOf(schemas) }), { type: entry.type });
  if (Array.isArray(entry.winners)) entry.winners.forEach(respellHand);
  return faultsAgainst(schemas[entry.type as Entry["type"]], entry);
}

/** Takes an object or JSON text. With no faults, `game` is a copy that is written as the type `Game` says. */
export function checkGame(input: unknown): { game?: Game; faults: Fault[] } {
  const { data, faults: unreadable } = readPlainData(input, () => false);
  if (!data) return { faults: unreadable };
  const lastRound = typeof data.lastRound === "string" ? seatNamed(data.lastRound) : NO_SEAT;
  if (lastRound !== NO_SEAT) data.lastRound = WINDS[lastRound];
  const faults = [...unreadable, ...faultsAgainst(makeGameSchema(opaque<Entry>()), data)];
  const schemas = makeEntrySchemas();
  const entries: unknown[] = Array.isArray(data.entries) ? data.entries : [];
  entries.forEach((entry, index) => {
    if (isData(entry) && faults.length < MOST_GAME_FAULTS)
      faults.push(...under(["entries", index], checkEntry(entry, schemas).slice(0, MOST_GAME_FAULTS)));
  });
  return faults.length > 0 ? { faults: faults.slice(0, MOST_GAME_FAULTS) } : { game: data as unknown as Game, faults };
}
