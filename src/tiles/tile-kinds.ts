import type { TileClass, TileKinds } from "../types/condition.js";
import { readFlat } from "./notation/read-text.js";
import { EXTRACTED, FIRST_FLOWER, FIRST_WIND, SPARE_JOKER, withoutRed } from "./tile.js";
import { ANIMALS, DRAGONS, END_TILES, FLOWERS, NO_TILES, SUITED, TileSet, tilesFrom, WIND_TILES } from "./tile-set.js";
import type { Seat } from "./wind.js";

/** A ruleset's choice of tiles, which may depend on the seat and the round. */
export interface Kinds {
  /** Those that belong for every seat and round, and those that belong for any. */
  always: TileSet;
  ever: TileSet;
  usesRound: boolean;
  /** For each seat in each round, unless they are always the same. */
  bySeatAndRound: readonly TileSet[] | undefined;
}

type TileChoice = TileSet | ((seat: Seat, round: Seat) => TileSet);

export const TILE_CLASSES: Readonly<Record<TileClass, TileChoice>> = {
  characters: tilesFrom(0, 9),
  dots: tilesFrom(9, 18),
  bamboo: tilesFrom(18, FIRST_WIND),
  suited: SUITED,
  terminal: SUITED.intersection(END_TILES),
  simple: SUITED.without(END_TILES),
  honour: WIND_TILES.union(DRAGONS),
  wind: WIND_TILES,
  dragon: DRAGONS,
  flower: FLOWERS,
  animal: ANIMALS,
  bonus: FLOWERS.union(ANIMALS),
  "spare-joker": TileSet.of([SPARE_JOKER]),
  extracted: TileSet.of([EXTRACTED]),
  "seat-wind": (seat) => TileSet.of([FIRST_WIND + seat]),
  "round-wind": (_, round) => TileSet.of([FIRST_WIND + round]),
  "seat-flower": (seat) => TileSet.of([FIRST_FLOWER + seat, FIRST_FLOWER + 4 + seat]),
};

export function fixedKinds(tiles: TileSet): Kinds {
  return { always: tiles, ever: tiles, usesRound: false, bySeatAndRound: undefined };
}

export function compileKinds(source: TileKinds = []): Kinds {
  const entries: readonly string[] = typeof source === "string" ? [source] : source;
  const varying = new Set<Exclude<TileChoice, TileSet>>();
  let always = NO_TILES;
  for (const entry of entries) {
    const choice = Object.hasOwn(TILE_CLASSES, entry)
      ? TILE_CLASSES[entry as TileClass]
      : TileSet.of(readFlat(entry, "tiles").map(withoutRed));
    if (typeof choice === "function") varying.add(choice);
    else always = always.union(choice);
  }
  if (varying.size === 0) return fixedKinds(always);
  const bySeatAndRound: TileSet[] = [];
  let ever = always;
  for (let place = 0; place < 16; place++) {
    let tiles = always;
    for (const choice of varying) tiles = tiles.union(choice(place >> 2, place & 3));
    bySeatAndRound.push(tiles);
    ever = ever.union(tiles);
  }
  return { always, ever, usesRound: entries.includes("round-wind"), bySeatAndRound };
}

export function kindsAt({ always, bySeatAndRound }: Kinds, at: { seat: Seat; round: Seat }): TileSet {
  return bySeatAndRound === undefined ? always : bySeatAndRound[at.seat * 4 + at.round];
}
