// Players' names. They are users' text, so they are kept exactly as given, and looked up only in maps and lists.

import { mistyped, readList } from "../../input/fields.js";
import { MOST_NAME_CHARACTERS } from "../../input/limits.js";
import { refuse } from "../../input/scoring-error.js";
import { nearestName, quote, suggestion } from "../../input/wording.js";
import type { Why } from "../../types/reason.js";

export const WALL = "wall";
export const NOBODY = "nobody";
export const TABLE = "table";
export const RESERVED_NAMES: readonly string[] = [WALL, NOBODY, TABLE];

/** An emoji or a rare Chinese character counts once, though it takes two places in a string. */
export function hasNameLength(text: string): boolean {
  return text !== "" && text.length <= 2 * MOST_NAME_CHARACTERS && [...text].length <= MOST_NAME_CHARACTERS;
}

function badPlayers(why: Why<"bad-input">, message: string): never {
  return refuse("bad-input", message, { field: "players", why });
}

export function readPlayers(value: unknown, seats: number): string[] {
  const players = readList(value, "players").map((name, place) =>
    typeof name === "string" && hasNameLength(name)
      ? name
      : mistyped(`players[${place}]`, name, `a name of 1 to ${MOST_NAME_CHARACTERS} characters`),
  );
  if (players.length !== seats)
    badPlayers("player-count", `players lists ${players.length}, but these rules seat ${seats}. Give one name a seat.`);
  players.forEach((name, place) => {
    if (RESERVED_NAMES.includes(name))
      badPlayers("reserved-name", `${quote(name)} has a meaning of its own in a game. Give that player another name.`);
    if (players.indexOf(name) < place)
      badPlayers("repeated-name", `Two players are named ${quote(name)}. Give each a name of their own.`);
  });
  return players;
}

/** `word` may stand in place of a name. */
export function refuseName(value: unknown, field: string, known: readonly string[], word?: string): never {
  if (typeof value !== "string") mistyped(field, value, `a player's name${word ? `, or "${word}"` : ""}`);
  const nearest = nearestName(value, word ? [...known, word] : known);
  return refuse("bad-input", `${field} is ${quote(value)}, who is not seated.${suggestion(nearest)}`, {
    field,
    why: "not-seated",
    ...(nearest !== undefined && { nearest }),
  });
}

/** An object in which each name is a key of its own. */
export function byName<Value extends string | number>(pairs: readonly [string, Value][]): Record<string, Value> {
  const record: Record<string, Value> = {};
  if (pairs.every(([name]) => !(name in record) && !/^\d+$/.test(name))) {
    for (const [name, value] of pairs) record[name] = value;
    return record;
  }
  // Assigning to `__proto__` makes no key. Assigning to "903" makes V8 set aside a slot for each lower number, which
  // for a long game's history is gigabytes. JSON.parse does neither.
  return JSON.parse(`{${pairs.map(([name, value]) => `${JSON.stringify(name)}:${JSON.stringify(value)}`)}}`);
}
