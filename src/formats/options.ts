// The options of the calls that read and write tiles.

import { readSeat } from "../hand/seat-fields.js";
import { checkSeated } from "../hand/seats.js";
import { type Fields, isLeftOut, readChoice, readWhole } from "../input/fields.js";
import { NO_SEAT } from "../tiles/wind.js";
import type { Wind } from "../types/hand.js";
import type { Sitting } from "./dialects/directions.js";
import { DIALECT_NAMES, type Dialect, type TextDialect } from "./dialects/list.js";
import type { TileStyle } from "./styles.js";

/** Options of {@link parseHand} and {@link parseTiles}. */
export interface ParseOptions {
  /** A notation that is read only when it is named. */
  dialect?: Dialect;
  /** The seat of the hand's player. Without it, feeders that a dialect names by direction are left out. */
  seat?: Wind;
  /** How many sit at the table, which decides who is on the left and on the right; 4 unless given. */
  players?: 3 | 4;
}

/** Options of {@link formatHand} and {@link formatTiles}. */
export interface FormatOptions extends ParseOptions {
  /** `short` unless given. */
  style?: TileStyle;
  /** Another program's notation, in place of a style. */
  dialect?: TextDialect;
}

export function readDialectName({ dialect }: Fields): Dialect | undefined {
  return isLeftOut(dialect) ? undefined : readChoice(dialect, "dialect", DIALECT_NAMES);
}

export function readSitting({ seat, players }: Fields): Sitting {
  const sitting: Sitting = {
    seat: isLeftOut(seat) ? NO_SEAT : readSeat(seat, "seat"),
    players: readWhole(players ?? 4, "players", 3, 4),
  };
  checkSeated(sitting.seat, "seat", { players: sitting.players, anyDealer: true });
  return sitting;
}
