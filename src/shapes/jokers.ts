// Jokers among sets. A split says what every tile is read as, and whatever the naturals do not cover is a joker.

import type { CheckedHand } from "../hand/check.js";
import { alike, lastPlaces, SINGLES, type TileGroup } from "../hand/group.js";
import { countBits } from "../tiles/bits.js";
import { addTo, type Counts, copyCounts, countOf } from "../tiles/counts.js";
import { FIRST_WIND, JOKER, type TileIndex } from "../tiles/tile.js";

/** A joker that stands for nothing. */
export const LOOSE_JOKER: TileGroup = alike(JOKER, 1).withJokers(lastPlaces(1, 1), true);

/** Each tile as a single of its own. */
export function looseTiles(counts: Counts): TileGroup[] {
  const singles: TileGroup[] = [];
  for (const single of [...SINGLES, LOOSE_JOKER]) {
    for (let count = countOf(counts, single.tile); count > 0; count--) singles.push(single);
  }
  return singles;
}

function addHonours(copies: number[], groups: readonly TileGroup[]): boolean {
  for (const { tile, members } of groups) {
    if (tile < FIRST_WIND || members.length === 1) continue;
    copies[tile - FIRST_WIND] += members.length;
    if (copies[tile - FIRST_WIND] > 4) return false;
  }
  return true;
}

/** A joker may be a fifth copy of a suit tile, but sets and pairs never hold five of one honour. */
export function keepsToFourHonours(split: readonly TileGroup[], melds: readonly TileGroup[]): boolean {
  const copies = [0, 0, 0, 0, 0, 0, 0];
  return addHonours(copies, split) && addHonours(copies, melds);
}

function countIn(split: readonly TileGroup[], tile: TileIndex): number {
  let count = 0;
  for (const { members } of split) for (const member of members) if (member === tile) count++;
  return count;
}

/**
 * The split with the hand's concealed jokers in it, such that the winning tile lies in the group at `winning`, as
 * `winsAs`. Other naturals go to the earliest groups. Undefined if a winning joker there would leave a natural over.
 */
export function placeJokers(
  split: readonly TileGroup[],
  { holding, winningTile }: CheckedHand,
  winning: number,
  winsAs: TileIndex,
): TileGroup[] | undefined {
  if (winningTile === JOKER && countIn(split, winsAs) === countOf(holding.concealed, winsAs)) return undefined;
  const left = copyCounts(holding.concealed);
  addTo(left, winningTile, -1);
  const placed = new Array<TileGroup>(split.length);
  for (let place = 0; place < split.length; place++) {
    const group = split[place];
    const { members } = group;
    const winsAt = place === winning ? members.indexOf(winsAs) : -1;
    let jokers = 0;
    for (let at = 0; at < members.length; at++) {
      const tile = at === winsAt ? winningTile : countOf(left, members[at]) > 0 ? members[at] : JOKER;
      if (tile === JOKER) jokers |= 1 << at;
      if (at === winsAt) continue;
      addTo(left, tile, -1);
    }
    const isAlike = jokers !== 0 && group.tile === members[members.length - 1];
    placed[place] = group.withJokers(isAlike ? lastPlaces(members.length, countBits(jokers)) : jokers);
  }
  return placed;
}
