// The changes that can be made to a sheet. Each gives a new sheet, and none drops a row that it was not asked to.

import type { Entry, Ruleset, WinEntry, Winner } from "mahjong-scoring";
import { attempt } from "../../state/attempt.js";
import { isSame } from "../../state/json.js";
import { insertedAt, removedAt, replacedAt } from "../../state/lists.js";
import { lineOf } from "../../state/patterns.js";
import { type Rules, tableFor } from "../../state/table.js";
import { booksOf, nameAt, seatingOf, seatOf, upTo } from "./books.js";
import { countsOf, partsOf, withFeeders, writeTiles } from "./hands.js";
import { type Opening, placeOf, type Row, type Sheet } from "./sheet.js";

function hasFeeder(winner: Winner): boolean {
  return "hand" in winner && attempt(() => partsOf(winner.hand)).value?.melds.some(({ from }) => from) === true;
}

/** The win with each meld fed by the same player as before. The seat of one who has left stays as it was written. */
function reseated(entry: WinEntry, then: readonly string[], now: readonly string[], ruleset: Ruleset): WinEntry {
  const reseat = (winner: Winner): Winner => {
    if (!("hand" in winner) || !hasFeeder(winner)) return winner;
    const parts = withFeeders(partsOf(winner.hand), (seat) => seatOf(now, nameAt(then, seat)) ?? seat);
    return { ...winner, hand: { ...winner.hand, melds: undefined, ...writeTiles(parts, ruleset) } };
  };
  return { ...entry, winners: entry.winners.map(reseat) };
}

function seatingAt(sheet: Sheet, place: number, { east }: WinEntry): string[] {
  return seatingOf(booksOf(sheet).lines[place].item ?? booksOf(upTo(sheet, place)), east);
}

/** A change may move the deal, and with it the seats by which the entries that it left alone name their feeders. */
function keepFeeders(before: Sheet, after: Sheet): Sheet {
  const { ruleset } = tableFor(after.rules);
  let sheet = after;
  for (const [place, row] of after.rows.entries()) {
    const { key, entry } = row;
    const was = before.rows.indexOf(row);
    if (was < 0 || entry.type !== "win" || !entry.winners.some(hasFeeder)) continue;
    const [then, now] = [seatingAt(before, was, entry), seatingAt(sheet, place, entry)];
    if (isSame(then, now)) continue;
    sheet = { ...sheet, rows: replacedAt(sheet.rows, place, { key, entry: reseated(entry, then, now, ruleset) }) };
  }
  return sheet;
}

function withRows(sheet: Sheet, rows: readonly Row[]): Sheet {
  return keepFeeders(sheet, { ...sheet, rows });
}

/** At the end, unless a place is given. */
export function add(sheet: Sheet, entry: Entry, place = sheet.rows.length): Sheet {
  const key = sheet.rows.reduce((least, row) => Math.max(least, row.key + 1), Date.now());
  const rows = insertedAt(sheet.rows, place, { key, entry });
  return place === sheet.rows.length ? { ...sheet, rows } : withRows(sheet, rows);
}

export function mend(sheet: Sheet, key: number, entry: Entry): Sheet {
  return withRows(sheet, replacedAt(sheet.rows, placeOf(sheet, key), { key, entry }));
}

export function remove(sheet: Sheet, key: number): Sheet {
  return withRows(sheet, removedAt(sheet.rows, placeOf(sheet, key)));
}

export function move(sheet: Sheet, key: number, by: -1 | 1): Sheet {
  const place = placeOf(sheet, key);
  if (place < 0 || !sheet.rows[place + by]) return sheet;
  return withRows(sheet, insertedAt(removedAt(sheet.rows, place), place + by, sheet.rows[place]));
}

/**
 * A card's lines are numbered by their place, so a tick follows its line's text to another card. Where that card has no
 * such line the text stands in place of an id: the row is marked, and fits again under a card that has the line.
 */
function onCard(entry: Entry, old: Ruleset, next: Ruleset): Entry {
  if (entry.type !== "win" || !next.card) return entry;
  const follow = (id: string): string => {
    const line = lineOf(id, old) ?? id;
    if (line === lineOf(id, next) || (!lineOf(id, old) && next.patterns.some((each) => each.id === id))) return id;
    return next.patterns.find((each) => each.line === line)?.id ?? line;
  };
  const moved = (winner: Winner): Winner => {
    if (!("patterns" in winner)) return winner;
    const counts = Object.entries(countsOf(winner.patterns)).map(([id, count]) => [follow(id), count]);
    return { ...winner, patterns: Object.fromEntries(counts) };
  };
  return { ...entry, winners: entry.winners.map(moved) };
}

export function rescore(sheet: Sheet, rules: Rules): Sheet {
  const [old, next] = [sheet.rules, rules].map((each) => tableFor(each).ruleset);
  const rescored = keepFeeders(sheet, { ...sheet, rules, ownRules: undefined });
  return { ...rescored, rows: rescored.rows.map(({ key, entry }) => ({ key, entry: onCard(entry, old, next) })) };
}

/** The keys that hold names, in an entry and in a form. A hand has none: its `from` is a seat. */
const NAME_KEYS: readonly string[] = [
  "player",
  "players",
  "from",
  "to",
  "east",
  "liable",
  "ready",
  "terminalDiscards",
  "feeders",
];

/** A copy with new names in place of old ones, all at once, so that two can be swapped. */
export function renamed<T>(data: T, names: ReadonlyMap<string, string>): T {
  const rename = (value: unknown, holdsNames: boolean): unknown => {
    if (Array.isArray(value)) return value.map((each) => rename(each, holdsNames));
    if (typeof value === "string") return holdsNames ? (names.get(value) ?? value) : value;
    if (typeof value !== "object" || value === null) return value;
    return Object.fromEntries(
      Object.entries(value).map(([key, each]) => [key, key === "hand" ? each : rename(each, NAME_KEYS.includes(key))]),
    );
  };
  return rename(data, false) as T;
}

export function reopen(sheet: Sheet, names: ReadonlyMap<string, string>, terms: Omit<Opening, "players">): Sheet {
  const { players } = renamed(sheet.opening, names);
  return { ...sheet, opening: { players, ...terms }, rows: renamed(sheet.rows, names) };
}
