// From a caller's object to a written hand. No ruleset is consulted yet.

import { ScoringError } from "../errors/scoring-error.js";
import type { Tiles } from "../format/hand.js";
import { readFlat, readWritten } from "../tiles/read-text.js";
import { FIRST_FLOWER, NO_TILE, TILE_IDS, type Tile, withoutRed } from "../tiles/tile.js";
import { nameTile } from "../tiles/vocabulary.js";
import { leftOf, NO_SEAT, type Seat } from "../tiles/wind.js";
import { NOT_ADDED, openMeld, type WrittenMeld, type WrittenTiles } from "../tiles/written.js";
import { readEvents } from "./events.js";
import {
  badField,
  type Fields,
  isLeftOut,
  keepToLength,
  mistyped,
  readChoice,
  readFrom,
  readLiable,
  readList,
  readObject,
  readSeat,
  readSeatOrEast,
  readStreak,
  readText,
  readTilesField,
  readWhole,
} from "./fields.js";

/** All that a hand says besides its tiles and where the last one came from. */
export interface Table {
  seat: Seat;
  round: Seat;
  roundAssumed: boolean;
  dealer: Seat;
  dealerStreak: number;
  events: number;
  tilesPlayed: number | undefined;
  /** `NO_SEAT` for nobody; undefined leaves it to the feeders. */
  liable: Seat | undefined;
  lastKong: Tile;
}

export interface WrittenHand extends WrittenTiles {
  bonus: readonly Tile[];
  locked: readonly Tile[];
  /** `NO_TILE` while the hand is not finished. */
  winningTile: Tile;
  from: Seat;
  table: Table;
  /** The player also holds bonus tiles that were set aside because the ruleset lacks them. */
  bonusSetAside: boolean;
}

export const HAND_FIELDS: ReadonlySet<string> = new Set(
  "tiles winningTile from seat melds round bonus dealer dealerStreak events tilesPlayed liable locked lastKong".split(
    " ",
  ),
);
export const MELD_FIELDS: ReadonlySet<string> = new Set(["tiles", "from", "kong"]);
const NOTHING: readonly never[] = [];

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

function addMeld(written: WrittenTiles, { tiles, feeder, kong }: MeldFields, index: number): void {
  const meld: WrittenMeld = openMeld(written, kong === "concealed");
  meld.tiles = readFlat(tiles, `melds[${index}].tiles`);
  meld.feeder = feeder;
  meld.addedAfter = kong === "added" ? Math.max(0, meld.tiles.length - 1) : NOT_ADDED;
}

function readTable(fields: Fields): Table {
  const { round, tilesPlayed } = fields;
  return {
    seat: readSeat(fields.seat, "seat"),
    round: readSeatOrEast(round, "round"),
    roundAssumed: isLeftOut(round),
    dealer: readSeatOrEast(fields.dealer, "dealer"),
    dealerStreak: readStreak(fields.dealerStreak),
    events: readEvents(fields.events),
    tilesPlayed: isLeftOut(tilesPlayed) ? undefined : readWhole(tilesPlayed, "tilesPlayed"),
    liable: readLiable(fields.liable),
    lastKong: isLeftOut(fields.lastKong) ? NO_TILE : withoutRed(readOneTile(fields.lastKong, "lastKong")),
  };
}

const TILES_BY_ID: ReadonlyMap<unknown, Tile> = new Map(TILE_IDS.map((id) => [id, TILE_IDS.indexOf(id)]));

export function readOneTile(value: unknown, field: string): Tile {
  const byId = TILES_BY_ID.get(value);
  if (byId !== undefined) return byId;
  const expected = 'exactly one tile, such as "3m"';
  const tiles = readFlat(readText(value, field, expected), field);
  return tiles.length === 1 ? tiles[0] : mistyped(field, value, expected);
}

function readBonus(value: unknown): readonly Tile[] {
  if (isLeftOut(value)) return NOTHING;
  const bonus = readFlat(readTilesField(value, "bonus"), "bonus");
  for (const tile of bonus) {
    if (withoutRed(tile) >= FIRST_FLOWER) continue;
    badField("bonus", `bonus holds the ${nameTile(tile)}, but is for flowers, seasons and animals. Move it to tiles.`);
  }
  return bonus;
}

/** Reads a hand whose `from` and `winningTile` the caller deals with. */
function readFields(fields: Fields, table: Table, from: Seat, finished: boolean): WrittenHand {
  const tiles = readTilesField(fields.tiles, "tiles");
  const meldFields = readMeldFields(fields.melds);
  const locked = isLeftOut(fields.locked) ? undefined : readTilesField(fields.locked, "locked");
  let winningTile = NO_TILE;
  try {
    if (finished) winningTile = readOneTile(fields.winningTile, "winningTile");
  } catch (error) {
    // `bad-input` outranks `bad-notation`, and `bonus` is the one field left that can still give it.
    if (error instanceof ScoringError && error.code === "bad-notation") readBonus(fields.bonus);
    throw error;
  }
  const bonus = readBonus(fields.bonus);
  const written = readWritten(tiles, "tiles");
  for (let index = 0; index < meldFields.length; index++) addMeld(written, meldFields[index], index);
  return {
    loose: written.loose,
    melds: written.melds,
    bonus,
    locked: locked === undefined ? NOTHING : readFlat(locked, "locked"),
    winningTile,
    from,
    table,
    bonusSetAside: false,
  };
}

/** Throws only a `ScoringError`, even for an object whose getters throw. */
export function readHand(input: unknown): WrittenHand {
  try {
    const fields = readObject(input, "hand", HAND_FIELDS);
    return readFields(fields, readTable(fields), readFrom(fields.from), true);
  } catch (error) {
    if (error instanceof ScoringError) throw error;
    return badField("hand", "The hand cannot be read. Give it as plain data.");
  }
}

/** Reads a hand that is one tile short. Its `from` is the seat whose discard to try. */
export function readWaitingHand(input: unknown): WrittenHand {
  const fields = readObject(input, "hand", HAND_FIELDS);
  if (!isLeftOut(fields.winningTile)) {
    badField("winningTile", "A waiting hand has no winningTile. Leave it out, here and in tiles.");
  }
  const table = readTable(fields);
  const from = isLeftOut(fields.from) ? NO_SEAT : readFrom(fields.from);
  return readFields(fields, table, from === NO_SEAT ? leftOf(table.seat) : from, false);
}

/** Reads a player's kongs and bonus tiles during play, from fields whose names are already checked. */
export function readHandInPlay(fields: Fields): WrittenHand {
  return readFields({ ...fields, tiles: fields.tiles ?? "" }, readTable(fields), NO_SEAT, false);
}
