// From a caller's object to a written hand. No ruleset is consulted yet, except for how dragons may be spelt.

import {
  badField,
  type Fields,
  isLeftOut,
  keepToLength,
  readChoice,
  readList,
  readObject,
  readTilesField,
} from "../input/fields.js";
import { ScoringError } from "../input/scoring-error.js";
import { readOneTile, readTileList } from "../tiles/notation/fields.js";
import type { Notation } from "../tiles/notation/read-text.js";
import { readFlat, readWritten } from "../tiles/notation/read-text.js";
import { NOT_ADDED, openMeld, type WrittenMeld, type WrittenTiles } from "../tiles/notation/written.js";
import { NO_TILE, type TileIndex } from "../tiles/tile.js";
import { NO_SEAT, type Seat } from "../tiles/wind.js";
import type { Hand, Tiles } from "../types/hand.js";
import { type Context, readContext } from "./context.js";
import { readFrom, readSeat } from "./seat-fields.js";
import type { Supply } from "./setup.js";
import { readTable, type Table } from "./table.js";

export interface WrittenHand extends WrittenTiles {
  bonus: readonly TileIndex[];
  /** `NO_TILE` while the hand is not finished. */
  winningTile: TileIndex;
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
  "announced",
  "tilesPlayed",
  "liable",
  "locked",
  "lastKong",
  "indicators",
  "hiddenIndicators",
  "discards",
  "counters",
  "deposits",
  "out",
  "voidSuit",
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

export function readMeldFields(value: unknown): readonly MeldFields[] {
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

export function addMeld(
  written: WrittenTiles,
  { tiles, feeder, kong }: MeldFields,
  index: number,
  notation?: Notation,
): void {
  const meld: WrittenMeld = openMeld(written, kong === "concealed");
  meld.tiles = readFlat(tiles, `melds[${index}].tiles`, notation);
  meld.feeder = feeder;
  meld.addedAfter = kong === "added" ? Math.max(0, meld.tiles.length - 1) : NOT_ADDED;
}

/** Reads fields whose names are already checked, for a table and a source of the last tile that are already known. */
export function readHandAt(
  table: Table,
  from: Seat,
  fields: Fields,
  finished: boolean,
  notation?: Notation,
): WrittenHand {
  const context = readContext(fields, table, notation);
  const tiles = readTilesField(fields.tiles, "tiles");
  const meldFields = readMeldFields(fields.melds);
  const winningTile = finished ? readOneTile(fields.winningTile, "winningTile", notation) : NO_TILE;
  const bonus = readTileList(fields.bonus, "bonus", notation);
  const written = readWritten(tiles, "tiles", notation);
  for (let index = 0; index < meldFields.length; index++) addMeld(written, meldFields[index], index, notation);
  return { loose: written.loose, melds: written.melds, bonus, winningTile, from, context, bonusSetAside: false };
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
