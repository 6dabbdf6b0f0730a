// From a caller's object to a written hand. No ruleset is consulted yet, except for how dragons may be spelt.

import { refuse, ScoringError } from "../errors/scoring-error.js";
import type { Hand, Tiles, WinEvent } from "../format/hand.js";
import type { Notation } from "../tiles/dialects.js";
import { readFlat, readWritten } from "../tiles/read-text.js";
import { FIRST_FLOWER, NO_TILE, TILE_IDS, type Tile, withoutRed } from "../tiles/tile.js";
import { nameTile } from "../tiles/vocabulary.js";
import { NO_SEAT, type Seat } from "../tiles/wind.js";
import { NOT_ADDED, openMeld, type WrittenMeld, type WrittenTiles } from "../tiles/written.js";
import { EVENT_NAMES } from "./events.js";
import {
  badField,
  type Fields,
  isLeftOut,
  keepToLength,
  mistyped,
  readChoice,
  readFrom,
  readList,
  readObject,
  readSeat,
  readText,
  readTilesField,
  readWhole,
} from "./fields.js";
import type { Supply } from "./setup.js";
import { readTable, type Table } from "./table.js";

/** All that a hand says besides its own tiles and where the last one came from. */
export interface Context extends Table {
  events: readonly WinEvent[];
  tilesPlayed: number | undefined;
  lastKong: Tile;
  // These are as written, red fives and all.
  locked: readonly Tile[];
  discards: readonly Tile[];
  indicators: readonly Tile[];
  hiddenIndicators: readonly Tile[];
  /** Those two fields were there, even if they were empty. */
  indicatorsGiven: boolean;
  hiddenIndicatorsGiven: boolean;
}

export interface WrittenHand extends WrittenTiles {
  bonus: readonly Tile[];
  /** `NO_TILE` while the hand is not finished. */
  winningTile: Tile;
  from: Seat;
  context: Context;
  /** The player also holds bonus tiles that were set aside because the ruleset lacks them. */
  bonusSetAside: boolean;
}

export const HAND_FIELDS: ReadonlySet<string> = new Set<keyof Hand>([
  "tiles",
  "winningTile",
  "from",
  "seat",
  "melds",
  "round",
  "bonus",
  "dealer",
  "dealerStreak",
  "events",
  "tilesPlayed",
  "liable",
  "locked",
  "lastKong",
  "indicators",
  "hiddenIndicators",
  "discards",
  "counters",
  "deposits",
]);
export const MELD_FIELDS: ReadonlySet<string> = new Set(["tiles", "from", "kong"]);
const NOTHING: readonly never[] = [];

export function notationOf({ printedDragons }: Supply): Notation | undefined {
  return printedDragons ? "card" : undefined;
}

interface MeldFields {
  tiles: Tiles;
  feeder: Seat;
  kong: "concealed" | "added" | undefined;
}

function readMeldFields(value: unknown): readonly MeldFields[] {
  if (isLeftOut(value)) return NOTHING;
  const melds = readList(value, "melds").map((entry, index): MeldFields => {
    const field = `melds[${index}]`;
    const { tiles, from, kong } = readObject(entry, field, MELD_FIELDS, `${field}.`);
    return {
      tiles: readTilesField(tiles, `${field}.tiles`),
      feeder: isLeftOut(from) ? NO_SEAT : readSeat(from, `${field}.from`),
      kong: isLeftOut(kong) ? undefined : readChoice(kong, `${field}.kong`, ["concealed", "added"] as const),
    };
  });
  keepToLength(melds.flatMap(({ tiles }) => tiles).join("").length, "melds");
  return melds;
}

function addMeld(written: WrittenTiles, { tiles, feeder, kong }: MeldFields, index: number, notation?: Notation): void {
  const meld: WrittenMeld = openMeld(written, kong === "concealed");
  meld.tiles = readFlat(tiles, `melds[${index}].tiles`, notation);
  meld.feeder = feeder;
  meld.addedAfter = kong === "added" ? Math.max(0, meld.tiles.length - 1) : NOT_ADDED;
}

const TILES_BY_ID: ReadonlyMap<unknown, Tile> = new Map(TILE_IDS.map((id) => [id, TILE_IDS.indexOf(id)]));

export function readOneTile(value: unknown, field: string, notation?: Notation): Tile {
  const byId = TILES_BY_ID.get(value);
  if (byId !== undefined) return byId;
  const expected = 'exactly one tile, such as "3m"';
  const tiles = readFlat(readText(value, field, expected), field, notation);
  return tiles.length === 1 ? tiles[0] : mistyped(field, value, expected);
}

export function readTileList(value: unknown, field: string, notation?: Notation): readonly Tile[] {
  return isLeftOut(value) ? NOTHING : readFlat(readTilesField(value, field), field, notation);
}

function readBonus(value: unknown, notation?: Notation): readonly Tile[] {
  const bonus = readTileList(value, "bonus", notation);
  for (const tile of bonus) {
    if (withoutRed(tile) >= FIRST_FLOWER) continue;
    const message = `bonus holds the ${nameTile(tile)}, but is for flowers, seasons and animals. Move it to tiles.`;
    refuse("bad-input", message, { field: "bonus", why: "suit-tile-as-bonus", tile: TILE_IDS[tile] });
  }
  return bonus;
}

function readLastKong(value: unknown, notation?: Notation): Tile {
  return isLeftOut(value) ? NO_TILE : withoutRed(readOneTile(value, "lastKong", notation));
}

function readContext(fields: Fields, table: Table, notation?: Notation): Context {
  const { tilesPlayed, events } = fields;
  // Written out, since spreading the table slows every hand.
  return {
    seat: table.seat,
    round: table.round,
    roundGiven: table.roundGiven,
    dealer: table.dealer,
    dealerStreak: table.dealerStreak,
    counters: table.counters,
    deposits: table.deposits,
    pot: table.pot,
    liable: table.liable,
    agreed: table.agreed,
    events: isLeftOut(events)
      ? NOTHING
      : readList(events, "events").map((event) => readChoice(event, "events", EVENT_NAMES)),
    tilesPlayed: isLeftOut(tilesPlayed) ? undefined : readWhole(tilesPlayed, "tilesPlayed"),
    lastKong: readLastKong(fields.lastKong, notation),
    locked: readTileList(fields.locked, "locked", notation),
    discards: readTileList(fields.discards, "discards", notation),
    indicators: readTileList(fields.indicators, "indicators", notation),
    hiddenIndicators: readTileList(fields.hiddenIndicators, "hiddenIndicators", notation),
    indicatorsGiven: !isLeftOut(fields.indicators),
    hiddenIndicatorsGiven: !isLeftOut(fields.hiddenIndicators),
  };
}

function isBadNotation(error: unknown): boolean {
  return error instanceof ScoringError && error.code === "bad-notation";
}

/** `bad-input` outranks `bad-notation`, so once some text is no tile, each field of tiles is read on its own for it. */
function findBadInput(fields: Fields, finished: boolean, notation?: Notation): void {
  const reads = [
    () => readTilesField(fields.tiles, "tiles"),
    () => readMeldFields(fields.melds),
    () => finished && readOneTile(fields.winningTile, "winningTile", notation),
    () => readBonus(fields.bonus, notation),
    ...["locked", "discards", "indicators", "hiddenIndicators"].map(
      (field) => () => readTileList(fields[field], field, notation),
    ),
  ];
  for (const read of reads) {
    try {
      read();
    } catch (error) {
      if (!isBadNotation(error)) throw error;
    }
  }
}

/** Reads fields whose names are already checked, for a table and a source of the last tile that are already known. */
export function readHandAt(
  table: Table,
  from: Seat,
  fields: Fields,
  finished: boolean,
  notation?: Notation,
): WrittenHand {
  try {
    const context = readContext(fields, table, notation);
    const tiles = readTilesField(fields.tiles, "tiles");
    const meldFields = readMeldFields(fields.melds);
    const winningTile = finished ? readOneTile(fields.winningTile, "winningTile", notation) : NO_TILE;
    const bonus = readBonus(fields.bonus, notation);
    const written = readWritten(tiles, "tiles", notation);
    for (let index = 0; index < meldFields.length; index++) addMeld(written, meldFields[index], index, notation);
    return { loose: written.loose, melds: written.melds, bonus, winningTile, from, context, bonusSetAside: false };
  } catch (error) {
    if (isBadNotation(error)) findBadInput(fields, finished, notation);
    throw error;
  }
}

function readFields(fields: Fields, finished: boolean, notation?: Notation): WrittenHand {
  const table = readTable(fields);
  const from = finished || !isLeftOut(fields.from) ? readFrom(fields.from) : NO_SEAT;
  return readHandAt(table, from, fields, finished, notation);
}

/** Throws only a `ScoringError`, even for an object whose getters throw. */
export function readHand(input: unknown, notation?: Notation): WrittenHand {
  try {
    return readFields(readObject(input, "hand", HAND_FIELDS), true, notation);
  } catch (error) {
    if (error instanceof ScoringError) throw error;
    return badField("hand", "The hand cannot be read. Give it as plain data.");
  }
}

/** Reads a hand that is one tile short. Its `from` is `NO_SEAT` unless it names the seat whose discard to try. */
export function readWaitingHand(input: unknown, notation?: Notation): WrittenHand {
  const fields = readObject(input, "hand", HAND_FIELDS);
  if (!isLeftOut(fields.winningTile)) {
    badField("winningTile", "A waiting hand has no winningTile. Leave it out, here and in tiles.");
  }
  return readFields(fields, false, notation);
}

/** Reads a player's tiles during play, from fields whose names are already checked. */
export function readHandInPlay(fields: Fields, notation?: Notation): WrittenHand {
  return readFields({ ...fields, tiles: fields.tiles ?? "" }, false, notation);
}
