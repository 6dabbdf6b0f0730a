// The form of a stored game. Who is seated, and all that takes a ruleset, is for `ledger` to judge.

import { FALSE_WIN_CAUSES } from "../game/false-win.js";
import { hasNameLength, NOBODY, RESERVED_NAMES, TABLE, WALL } from "../game/ledger/names.js";
import { EVENT_NAMES } from "../hand/events.js";
import { MOST_ENTRIES, MOST_GAME_ENTRIES, MOST_NAME_CHARACTERS, MOST_TIMES } from "../input/limits.js";
import { SUITS } from "../tiles/tile.js";
import { WINDS } from "../tiles/wind.js";
import type { DrawEntry, Entry, Game, PatternCounts, Winner, WinnersHand } from "../types/game.js";
import type { Meld, Tiles } from "../types/hand.js";
import { judgeHand } from "./pattern-schema.js";
import {
  checked,
  either,
  flag,
  type Keys,
  list,
  matching,
  object,
  oneOf,
  optional,
  record,
  type Schema,
  whole,
  words,
} from "./schema-parts.js";

type EntryOf<Type> = Extract<Entry, { type: Type }>;
type DrawersHand = NonNullable<DrawEntry["hands"]>[number];
type HeldTiles = Extract<DrawersHand, { hand: unknown }>["hand"];
type WinnerBy<Key extends string> = Extract<Winner, Record<Key, unknown>>;

export type EntrySchemas = { readonly [Type in Entry["type"]]: Schema<EntryOf<Type>> };

/** What lets a winner's hand be read as a whole one. */
export const ANY_SEATS = { seat: "east", from: "wall" } as const;

/** A player's name, or the one reserved word that may stand in its place. */
function name(word?: string): Schema<string> {
  const barred = RESERVED_NAMES.filter((each) => each !== word);
  const message = `Give a name of 1 to ${MOST_NAME_CHARACTERS} characters, other than ${barred.join(", ")}.`;
  const unreserved = matching(new RegExp(`^(?!(?:${barred.join("|")})$)`), message);
  return checked(unreserved, (text) => (hasNameLength(text) ? undefined : message));
}

function players(): Schema<readonly string[]> {
  return checked(list(name(), 2, WINDS.length), (names) =>
    new Set(names).size < names.length ? "Two players have one name. Give each a name of their own." : undefined,
  );
}

function heldKeys(): Keys<HeldTiles> {
  const tiles: Schema<Tiles> = either("tiles as text, or a list of texts", words(), list(words(), 0, MOST_ENTRIES));
  const meld = object<Meld>({ tiles, from: optional(oneOf(WINDS)), kong: optional(oneOf(["concealed", "added"])) });
  return {
    tiles,
    melds: optional(list(meld, 0, MOST_ENTRIES)),
    bonus: optional(tiles),
    voidSuit: optional(oneOf(SUITS)),
  };
}

function handAtDraw(): Schema<DrawersHand> {
  return either(
    "a player with total or hand",
    object<Extract<DrawersHand, { total: number }>>({ player: name(), total: whole() }),
    object<Extract<DrawersHand, { hand: unknown }>>({ player: name(), hand: object<HeldTiles>(heldKeys()) }),
  );
}

function hand(): Schema<WinnersHand> {
  const held = heldKeys();
  const { tiles } = held;
  return checked(
    object<WinnersHand>({
      ...held,
      winningTile: words(),
      events: optional(list(oneOf(EVENT_NAMES), 0, MOST_ENTRIES)),
      announced: optional(list(words(), 0, MOST_ENTRIES)),
      tilesPlayed: optional(whole()),
      locked: optional(tiles),
      lastKong: optional(words()),
      indicators: optional(tiles),
      hiddenIndicators: optional(tiles),
      discards: optional(tiles),
    }),
    (fields) => judgeHand({ ...fields, ...ANY_SEATS })?.message,
  );
}

function winner(): Schema<Winner> {
  const who = { player: name(), liable: optional(name(NOBODY)) };
  const pricing = { fu: optional(whole()), jokerless: optional(flag()) };
  const patterns: Schema<PatternCounts> = either(
    "counts by pattern id, or a list of ids",
    record(words(), whole(0, MOST_TIMES)),
    list(words(), 0, MOST_ENTRIES),
  );
  return either(
    "a winner: a player with total, patterns or hand",
    object<WinnerBy<"total">>({
      ...who,
      total: whole(),
      ...pricing,
      multiplier: optional(whole(1)),
      liableTotal: optional(whole(1)),
    }),
    object<WinnerBy<"patterns">>({ ...who, patterns, ...pricing, closed: optional(flag()) }),
    object<WinnerBy<"hand">>({ ...who, hand: hand() }),
  );
}

export function makeEntrySchemas(): EntrySchemas {
  const common = { note: optional(words()), agreed: optional(flag()) };
  const player = name();
  const names = optional(list(player, 0, MOST_ENTRIES));
  const maybe = optional(flag());
  const money = { from: name(TABLE), to: name(TABLE), amount: whole(1) };
  return {
    win: object<EntryOf<"win">>({
      type: oneOf(["win"]),
      from: name(WALL),
      winners: list(winner(), 1, WINDS.length - 1),
      east: optional(player),
      ...common,
    }),
    draw: object<EntryOf<"draw">>({
      type: oneOf(["draw"]),
      kong: maybe,
      ready: names,
      terminalDiscards: names,
      hands: optional(list(handAtDraw(), 0, WINDS.length)),
      aborted: maybe,
      ...common,
    }),
    "false-win": object<EntryOf<"false-win">>({
      type: oneOf(["false-win"]),
      player,
      from: name(WALL),
      cause: optional(oneOf(FALSE_WIN_CAUSES)),
      ...common,
    }),
    instant: object<EntryOf<"instant">>({
      type: oneOf(["instant"]),
      player,
      kind: words(),
      count: optional(whole(0, MOST_TIMES)),
      from: optional(player),
      dealt: maybe,
      ...common,
    }),
    ready: object<EntryOf<"ready">>({ type: oneOf(["ready"]), player, ...common }),
    transfer: object<EntryOf<"transfer">>({ type: oneOf(["transfer"]), ...money, ...common }),
    paid: object<EntryOf<"paid">>({ type: oneOf(["paid"]), ...money, ...common }),
    "new-game": object<EntryOf<"new-game">>({ type: oneOf(["new-game"]), players: optional(players()), ...common }),
  };
}

export function makeGameSchema(entry: Schema<Entry>): Schema<Game> {
  return object<Game>({
    format: optional(oneOf([1, 2])),
    players: players(),
    start: optional(whole(Number.MIN_SAFE_INTEGER)),
    lastRound: optional(oneOf([...WINDS, "none"])),
    entries: list(entry, 0, MOST_GAME_ENTRIES),
  });
}
