import { type Fields, isLeftOut, readChoice, readList, readText, readWhole } from "../input/fields.js";
import { readOneTile, readTileList } from "../tiles/notation/fields.js";
import type { Notation } from "../tiles/notation/read-text.js";
import { NO_TILE, SUITS, type TileIndex, withoutRed } from "../tiles/tile.js";
import type { WinEvent } from "../types/hand.js";
import { EVENT_NAMES } from "./events.js";
import type { Table } from "./table.js";

/** All that a hand says besides its own tiles and where the last one came from. */
export interface Context extends Table {
  events: readonly WinEvent[];
  announced: readonly string[];
  tilesPlayed: number | undefined;
  lastKong: TileIndex;
  /** A place among `SUITS`. */
  voidSuit: number | undefined;
  // These are as written, red fives and all.
  locked: readonly TileIndex[];
  discards: readonly TileIndex[];
  indicators: readonly TileIndex[];
  hiddenIndicators: readonly TileIndex[];
  /** Those two fields were there, even if they were empty. */
  indicatorsGiven: boolean;
  hiddenIndicatorsGiven: boolean;
}

const NOTHING: readonly never[] = [];

function readLastKong(value: unknown, notation?: Notation): TileIndex {
  return isLeftOut(value) ? NO_TILE : withoutRed(readOneTile(value, "lastKong", notation));
}

export function readContext(fields: Fields, table: Table, notation?: Notation): Context {
  const { tilesPlayed, events, announced } = fields;
  // Written out, since spreading the table slows every hand.
  return {
    seat: table.seat,
    round: table.round,
    roundGiven: table.roundGiven,
    dealer: table.dealer,
    dealerStreak: table.dealerStreak,
    out: table.out,
    counters: table.counters,
    deposits: table.deposits,
    pot: table.pot,
    liable: table.liable,
    agreed: table.agreed,
    events: isLeftOut(events)
      ? NOTHING
      : readList(events, "events").map((event) => readChoice(event, "events", EVENT_NAMES)),
    announced: isLeftOut(announced)
      ? NOTHING
      : readList(announced, "announced").map((id) => readText(id, "announced", "pattern ids")),
    tilesPlayed: isLeftOut(tilesPlayed) ? undefined : readWhole(tilesPlayed, "tilesPlayed"),
    lastKong: readLastKong(fields.lastKong, notation),
    voidSuit: isLeftOut(fields.voidSuit) ? undefined : SUITS.indexOf(readChoice(fields.voidSuit, "voidSuit", SUITS)),
    locked: readTileList(fields.locked, "locked", notation),
    discards: readTileList(fields.discards, "discards", notation),
    indicators: readTileList(fields.indicators, "indicators", notation),
    hiddenIndicators: readTileList(fields.hiddenIndicators, "hiddenIndicators", notation),
    indicatorsGiven: !isLeftOut(fields.indicators),
    hiddenIndicatorsGiven: !isLeftOut(fields.hiddenIndicators),
  };
}
