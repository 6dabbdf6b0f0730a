// The public calls that read tiles.

import { readObject } from "../input/fields.js";
import { flatten, NOT_ADDED, type WrittenMeld } from "../tiles/notation/written.js";
import { isBonus, tileId } from "../tiles/tile.js";
import { NO_SEAT, WINDS } from "../tiles/wind.js";
import type { ParsedMeld, Tile, Tiles } from "../types/hand.js";
import { checkedMeld } from "./any-meld.js";
import { type ParseOptions, readDialectName, readSitting } from "./options.js";
import { type Entry, readEntries } from "./read-dialect.js";

/** What {@link parseHand} gives. It spreads into a `Hand`. */
export interface ParsedHand {
  /** The concealed tiles, in the order written. */
  tiles: Tile[];
  /** In the order written. */
  melds: ParsedMeld[];
  /** Numbered flowers, seasons, animals and faces, and any tile after the word `bonus`. */
  bonus: Tile[];
}

const OPTIONS: ReadonlySet<string> = new Set(["dialect", "seat", "players"]);

function read(text: unknown, options: unknown, tilesOnly: boolean): Entry[] {
  const fields = readObject(options ?? {}, "options", OPTIONS);
  return readEntries(text, readDialectName(fields), readSitting(fields), tilesOnly);
}

function publicMeld({ tiles, feeder, concealed, addedAfter }: WrittenMeld): ParsedMeld {
  const meld: ParsedMeld = { tiles: tiles.map(tileId) };
  if (feeder !== NO_SEAT) meld.from = WINDS[feeder];
  if (concealed || addedAfter !== NOT_ADDED) meld.kong = concealed ? "concealed" : "added";
  return meld;
}

/** Reads text as tile ids, in the order written. The tiles of melds are listed like the rest, and `0m` stays `0m`. */
export function parseTiles(text: Tiles | ArrayLike<number>, options?: ParseOptions): Tile[] {
  return read(text, options, true).flatMap((entry) => [...flatten(entry), ...entry.setAside].map(tileId));
}

/** Reads text as concealed tiles, melds and bonus tiles. It takes a hand of any size, and consults no ruleset. */
export function parseHand(text: Tiles | ArrayLike<number>, options?: ParseOptions): ParsedHand {
  const entries = read(text, options, false);
  return {
    tiles: entries.flatMap(({ loose }) => loose.filter((tile) => !isBonus(tile))).map(tileId),
    melds: entries.flatMap(({ melds, field }) =>
      melds.map((meld) => publicMeld(checkedMeld(meld, field, meld.position))),
    ),
    bonus: entries.flatMap(({ loose, setAside }) => [...loose.filter(isBonus), ...setAside]).map(tileId),
  };
}
