import type { TileClass, TileKinds } from "../format/condition.js";
import { readFlat } from "./read-text.js";
import { withoutRed } from "./tile.js";
import {
  ANIMAL_BITS,
  BONUS_BITS,
  DRAGON_BITS,
  FLOWER_BITS,
  HONOUR_BITS,
  ONE_SUIT_BITS,
  SUITED_BITS,
  setOf,
  TERMINAL_BITS,
  type TileSet,
  WIND_BITS,
} from "./tile-set.js";
import type { Seat } from "./wind.js";

/** A ruleset's choice of tiles. Of those in `bySeat` and `byRound`, only the seat's or the round's own belong. */
export interface Kinds extends TileSet {
  bySeat: number;
  byRound: number;
}

export const TILE_CLASSES: Readonly<Record<TileClass, Partial<Kinds>>> = {
  characters: { suited: ONE_SUIT_BITS },
  dots: { suited: ONE_SUIT_BITS << 9 },
  bamboo: { suited: ONE_SUIT_BITS << 18 },
  suited: { suited: SUITED_BITS },
  terminal: { suited: TERMINAL_BITS },
  simple: { suited: SUITED_BITS & ~TERMINAL_BITS },
  honour: { other: HONOUR_BITS },
  wind: { other: WIND_BITS },
  dragon: { other: DRAGON_BITS },
  flower: { other: FLOWER_BITS },
  animal: { other: ANIMAL_BITS },
  bonus: { other: BONUS_BITS },
  "seat-wind": { bySeat: WIND_BITS },
  "round-wind": { byRound: WIND_BITS },
  "seat-flower": { bySeat: FLOWER_BITS },
};

/** East's wind, flower and season. Each later seat's are one bit higher. */
const EAST_BITS = 0b0001_0001_000_0001;

export function compileKinds(source: TileKinds = []): Kinds {
  const kinds: Kinds = { suited: 0, other: 0, bySeat: 0, byRound: 0 };
  for (const entry of typeof source === "string" ? [source] : source) {
    const part: Partial<Kinds> = Object.hasOwn(TILE_CLASSES, entry)
      ? TILE_CLASSES[entry as TileClass]
      : setOf(readFlat(entry, "tiles").map(withoutRed));
    kinds.suited |= part.suited ?? 0;
    kinds.other |= part.other ?? 0;
    kinds.bySeat |= part.bySeat ?? 0;
    kinds.byRound |= part.byRound ?? 0;
  }
  return kinds;
}

/** The `other` word of these kinds for one seat in one round. */
export function otherAt(kinds: Kinds, table: { seat: Seat; round: Seat }): number {
  return kinds.other | (kinds.bySeat & (EAST_BITS << table.seat)) | (kinds.byRound & (EAST_BITS << table.round));
}
