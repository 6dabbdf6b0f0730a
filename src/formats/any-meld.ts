// What is a meld in some game or other. Whether it is one in this game is for the ruleset to say.

import { refuse } from "../input/scoring-error.js";
import { writeMeld } from "../tiles/notation/write-short.js";
import { NOT_ADDED, type WrittenMeld } from "../tiles/notation/written.js";
import {
  FIRST_FLOWER,
  FIRST_WIND,
  isBonus,
  isFlower,
  JOKER,
  PLAIN_FLOWER,
  suitOf,
  type TileIndex,
  withoutRed,
} from "../tiles/tile.js";
import { NO_SEAT } from "../tiles/wind.js";
import type { Why } from "../types/reason.js";

/** The kinds of the natural tiles. On a card all flowers are alike. */
function kindsOf(tiles: readonly TileIndex[]): TileIndex[] {
  return tiles.filter((tile) => tile !== JOKER).map((tile) => (isFlower(tile) ? PLAIN_FLOWER : withoutRed(tile)));
}

export function isAlike(tiles: readonly TileIndex[]): boolean {
  return new Set(kindsOf(tiles)).size === 1;
}

function isChow(tiles: readonly TileIndex[]): boolean {
  const kinds = kindsOf(tiles);
  const [lowest, highest] = [Math.min(...kinds), Math.max(...kinds)];
  const inOneSuit = highest < FIRST_WIND && suitOf(lowest) === suitOf(highest);
  return tiles.length === 3 && inOneSuit && highest - lowest <= 2 && new Set(kinds).size === kinds.length;
}

function findFault({ tiles, feeder, concealed, addedAfter }: WrittenMeld): [Why<"bad-meld">, string] | undefined {
  const kinds = kindsOf(tiles);
  const added = addedAfter !== NOT_ADDED;
  const isKong = tiles.length === 4 && isAlike(tiles) && kinds[0] < FIRST_FLOWER;
  if (kinds.some(isBonus)) return ["bonus-in-meld", "holds a bonus tile. Take that out of the meld"];
  if (kinds.length === 0 && tiles.length > 0) return ["all-jokers", "is all jokers. A meld needs a natural tile"];
  if (concealed && (!isKong || added || feeder !== NO_SEAT))
    return ["no-concealed-kong", "is no concealed kong, which is four alike that nobody fed"];
  if (added && (!isKong || addedAfter !== 3))
    return ["no-added-kong", "is no added kong, which is a pung and its fourth tile"];
  if (isAlike(tiles) ? tiles.length >= 3 && tiles.length <= 6 : isChow(tiles)) return undefined;
  return ["no-set", "is no meld in any game. Meld three in a row of one suit, or three to six alike"];
}

/** The meld with its tiles in tile order: a red five before the other fives, and jokers last. Throws `bad-meld`. */
export function checkedMeld(written: WrittenMeld, field: string, position?: number): WrittenMeld {
  const fault = findFault(written);
  if (fault) {
    const meld = writeMeld(written);
    const where = position === undefined ? { field } : { field, position };
    refuse("bad-meld", `The meld ${meld} ${fault[1]}.`, { meld, why: fault[0], ...where });
  }
  return { ...written, tiles: [...written.tiles].sort((a, b) => withoutRed(a) - withoutRed(b) || b - a) };
}
