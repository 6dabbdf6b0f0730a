// The two rules for melds: the sets of the Asian games, and the exposures of a card.

import { refuse } from "../input/scoring-error.js";
import { countBits } from "../tiles/bits.js";
import { writeMeld } from "../tiles/notation/write-short.js";
import { NOT_ADDED, type WrittenMeld } from "../tiles/notation/written.js";
import { FIRST_FLOWER, FIRST_RED_FIVE, JOKER, NO_TILE, type TileIndex } from "../tiles/tile.js";
import { NO_SEAT } from "../tiles/wind.js";
import type { Why } from "../types/reason.js";
import { alike, CHOWS, lastPlaces, type TileGroup } from "./group.js";
import { hasChowFrom, type MeldRule, type Supply } from "./setup.js";

function badMeld(written: WrittenMeld, why: Why<"bad-meld">, problem: string): never {
  const meld = writeMeld(written);
  return refuse("bad-meld", `The meld ${meld} ${problem}.`, { meld, why });
}

/** A meld's natural tiles, summed up. */
interface Naturals {
  count: number;
  lowest: TileIndex;
  highest: TileIndex;
}

function naturalsOf({ tiles }: WrittenMeld, { readAs }: Supply): Naturals {
  const naturals: Naturals = { count: 0, lowest: FIRST_RED_FIVE, highest: NO_TILE };
  for (const tile of tiles) {
    if (tile === JOKER) continue;
    naturals.count++;
    naturals.lowest = Math.min(naturals.lowest, readAs[tile]);
    naturals.highest = Math.max(naturals.highest, readAs[tile]);
  }
  return naturals;
}

/** The lowest chow that holds the naturals, with a joker in any other place. */
function findChow(
  { tiles, feeder }: WrittenMeld,
  { count, lowest, highest }: Naturals,
  supply: Supply,
): TileGroup | undefined {
  for (let first = Math.max(0, highest - 2); first <= lowest; first++) {
    let jokers = 0b111;
    for (const tile of tiles) if (tile !== JOKER) jokers &= ~(1 << (supply.readAs[tile] - first));
    if (countBits(jokers) + count === 3 && hasChowFrom(first, supply))
      return CHOWS[first].claimedFrom(feeder, false).withJokers(jokers);
  }
  return undefined;
}

/** All that a meld could be. A joker below the naturals of a chow could stand above them instead. */
export function choicesOf(meld: TileGroup, supply: Supply): TileGroup[] {
  const canRise = meld.kind === "chow" && meld.jokers[0] === 0 && hasChowFrom(meld.tile + 1, supply);
  return canRise ? [meld, CHOWS[meld.tile + 1].claimedFrom(meld.feeder, false).withJokers(lastPlaces(3, 1))] : [meld];
}

function readSet(written: WrittenMeld, supply: Supply): TileGroup {
  const { feeder, concealed, addedAfter } = written;
  const size = written.tiles.length;
  const naturals = naturalsOf(written, supply);
  const { count, lowest, highest } = naturals;
  if (highest >= FIRST_FLOWER) badMeld(written, "bonus-in-meld", "holds a bonus tile. Move that to bonus");
  if (count === 0 && size > 0) badMeld(written, "all-jokers", "is all jokers. A meld needs at least one natural tile");
  const isKong = lowest === highest && size === 4;
  const added = addedAfter !== NOT_ADDED;
  if (concealed && (!isKong || added || feeder !== NO_SEAT)) {
    badMeld(
      written,
      "no-concealed-kong",
      "is no concealed kong, which is four alike that nobody fed. List other concealed tiles with no brackets",
    );
  }
  if (added && (!isKong || addedAfter !== 3))
    badMeld(written, "no-added-kong", "is no added kong. Write a pung and its fourth tile, as in [777z+7z]");
  if (isKong || (lowest === highest && size === 3)) {
    const pung = alike(lowest, size);
    return (concealed ? pung : pung.claimedFrom(feeder, added)).withJokers(lastPlaces(size, size - count));
  }
  const chow = size === 3 ? findChow(written, naturals, supply) : undefined;
  return (
    chow ??
    badMeld(written, "no-set", "is no chow, pung or kong. Meld three in a row of one suit, or three or four alike")
  );
}

function readExposure(written: WrittenMeld, supply: Supply): TileGroup {
  const size = written.tiles.length;
  const { count, lowest, highest } = naturalsOf(written, supply);
  if (written.concealed)
    badMeld(written, "concealed-meld", "cannot be declared in this game. List its tiles with no brackets");
  if (lowest !== highest || size < 3 || size > 6) {
    badMeld(written, "no-exposure", "is no exposure. Expose three to six of one tile, at least one of them no joker");
  }
  return alike(lowest, size)
    .claimedFrom(written.feeder, false)
    .withJokers(lastPlaces(size, size - count), true);
}

/** Chows, pungs and kongs. A kong counts as three, since a replacement is drawn for it. */
export const SETS: MeldRule = { read: readSet, counts: () => 3, hasKongs: true };

/** Three to six alike, counted at their full size. */
export const EXPOSURES: MeldRule = { read: readExposure, counts: (tiles) => tiles, hasKongs: false };
