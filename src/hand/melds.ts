import { refuse } from "../errors/scoring-error.js";
import { FIRST_FLOWER, JOKER, startsChow, type Tile } from "../tiles/tile.js";
import { NO_SEAT } from "../tiles/wind.js";
import { writeMeld } from "../tiles/write-short.js";
import { NOT_ADDED, type WrittenMeld } from "../tiles/written.js";
import type { Equipment } from "./equipment.js";
import { ADDED, alike, CLAIMED, CONCEALED, chowFrom, type TileGroup } from "./group.js";

function badMeld(written: WrittenMeld, problem: string): never {
  const meld = writeMeld(written);
  return refuse("bad-meld", `The meld ${meld} ${problem}.`, { meld });
}

/** Checks a meld all of whose tiles are in the set. */
export function checkMeld(written: WrittenMeld, { readAs, fromCard }: Equipment): TileGroup {
  const { tiles, feeder, concealed, addedAfter } = written;
  const size = tiles.length;
  let lowest: Tile = JOKER;
  let highest: Tile = 0;
  let sum = 0;
  let jokers = 0;
  for (const each of tiles) {
    const tile = readAs[each];
    if (tile === JOKER) jokers++;
    else if (tile > highest) highest = tile;
    if (tile < lowest) lowest = tile;
    sum += tile;
  }
  const allAlike = lowest === highest;

  if (fromCard) {
    if (concealed) badMeld(written, "cannot be declared in this game. List its tiles with no brackets");
    if (!allAlike || size < 3 || size > 6) {
      badMeld(written, "is no exposure. Expose three to six of one tile, at least one of them no joker");
    }
    return alike(lowest, size, CLAIMED, feeder, jokers);
  }

  if (highest >= FIRST_FLOWER) badMeld(written, "holds a bonus tile. Move that to bonus");
  const isKong = allAlike && size === 4;
  if (concealed) {
    if (!isKong || addedAfter !== NOT_ADDED || feeder !== NO_SEAT) {
      badMeld(
        written,
        "is no concealed kong, which is four alike that nobody fed. List other concealed tiles with no brackets",
      );
    }
    return alike(lowest, size, CONCEALED);
  }
  if (addedAfter !== NOT_ADDED) {
    if (!isKong || addedAfter !== 3)
      badMeld(written, "is no added kong. Write a pung and its fourth tile, as in [777z+7z]");
    return alike(lowest, size, CLAIMED | ADDED, feeder);
  }
  if (isKong || (allAlike && size === 3)) return alike(lowest, size, CLAIMED, feeder);
  if (size === 3 && startsChow(lowest) && highest === lowest + 2 && sum === 3 * lowest + 3) {
    return chowFrom(lowest, CLAIMED, feeder);
  }
  return badMeld(written, "is no chow, pung or kong. Meld three in a row of one suit, or three or four alike");
}
