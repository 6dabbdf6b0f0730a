// The two rules for melds: the sets of the Asian games, and the exposures of a card.

import { refuse } from "../errors/scoring-error.js";
import { FIRST_FLOWER, isBonus, JOKER, type Tile } from "../tiles/tile.js";
import { NO_SEAT } from "../tiles/wind.js";
import { writeMeld } from "../tiles/write-short.js";
import { NOT_ADDED, type WrittenMeld } from "../tiles/written.js";
import { alike, chowFrom, type Group, lastPlaces } from "./group.js";
import { hasChowFrom, type MeldRule, type Supply } from "./setup.js";

function badMeld(written: WrittenMeld, problem: string): never {
  const meld = writeMeld(written);
  return refuse("bad-meld", `The meld ${meld} ${problem}.`, { meld });
}

function naturalsOf({ tiles }: WrittenMeld, { readAs }: Supply): Tile[] {
  const naturals: Tile[] = [];
  for (const tile of tiles) if (tile !== JOKER) naturals.push(readAs[tile]);
  return naturals;
}

function areAlike(naturals: readonly Tile[]): boolean {
  return naturals.length > 0 && naturals.every((tile) => tile === naturals[0]);
}

/** Each chow that holds these naturals, with jokers in its other places. */
function listChows(naturals: readonly Tile[], { feeder }: WrittenMeld, supply: Supply): Group[] {
  const chows: Group[] = [];
  for (let first = Math.max(0, Math.max(...naturals) - 2); first <= Math.min(...naturals); first++) {
    const jokers = [0, 1, 2].filter((place) => !naturals.includes(first + place));
    if (jokers.length + naturals.length === 3 && hasChowFrom(first, supply))
      chows.push(chowFrom(first, { claimed: true, feeder, jokers }));
  }
  return chows;
}

function readSet(written: WrittenMeld, supply: Supply): Group[] {
  const { feeder, concealed, addedAfter } = written;
  const size = written.tiles.length;
  const naturals = naturalsOf(written, supply);
  if (naturals.some(isBonus)) badMeld(written, "holds a bonus tile. Move that to bonus");
  if (naturals.length === 0 && size > 0) badMeld(written, "is all jokers. A meld needs at least one natural tile");
  const isPung = areAlike(naturals) && naturals[0] < FIRST_FLOWER && (size === 3 || size === 4);
  const added = addedAfter !== NOT_ADDED;
  if (concealed && (!isPung || size !== 4 || added || feeder !== NO_SEAT)) {
    badMeld(
      written,
      "is no concealed kong, which is four alike that nobody fed. List other concealed tiles with no brackets",
    );
  }
  if (added && (!isPung || size !== 4 || addedAfter !== 3))
    badMeld(written, "is no added kong. Write a pung and its fourth tile, as in [777z+7z]");
  if (isPung)
    return [
      alike(naturals[0], size, {
        claimed: !concealed,
        added,
        feeder,
        jokers: lastPlaces(size, size - naturals.length),
      }),
    ];
  const chows = size === 3 ? listChows(naturals, written, supply) : [];
  return chows.length > 0
    ? chows
    : badMeld(written, "is no chow, pung or kong. Meld three in a row of one suit, or three or four alike");
}

function readExposure(written: WrittenMeld, supply: Supply): Group[] {
  const size = written.tiles.length;
  const naturals = naturalsOf(written, supply);
  if (written.concealed) badMeld(written, "cannot be declared in this game. List its tiles with no brackets");
  if (!areAlike(naturals) || size < 3 || size > 6) {
    badMeld(written, "is no exposure. Expose three to six of one tile, at least one of them no joker");
  }
  const jokers = lastPlaces(size, size - naturals.length);
  return [alike(naturals[0], size, { claimed: true, feeder: written.feeder, jokers, blankJokers: true })];
}

/** Chows, pungs and kongs. A kong counts as three, since a replacement is drawn for it. */
export const SETS: MeldRule = { read: readSet, counts: () => 3, hasKongs: true };

/** Three to six alike, counted at their full size. */
export const EXPOSURES: MeldRule = { read: readExposure, counts: (tiles) => tiles, hasKongs: false };
