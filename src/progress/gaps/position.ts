// A hand in a game of sets, as a search sees it: what is held, and what is left to build the rest from.

import type { TileGroup } from "../../hand/group.js";
import { copiesIn, type Holding } from "../../hand/holding.js";
import { addTo, type Counts, changed, copyCounts, countOf } from "../../tiles/counts.js";
import { FIRST_WIND, JOKER, type TileIndex } from "../../tiles/tile.js";
import { TileSet } from "../../tiles/tile-set.js";
import type { Gap } from "./gap.js";

export interface Position {
  /** The concealed tiles. Jokers fit any place, so a search passes over them. */
  held: Counts;
  melds: readonly TileGroup[];
  /** The natural copies that lie in no meld, held or not. Only a joker can be a further one. */
  room: Counts;
  /** Of each honour, how many more the sets and pairs may hold, as naturals or as jokers. */
  honourRoom: Counts;
  /** The jokers that are neither melded nor set aside, held or not. */
  jokerRoom: number;
}

/** The gap to one shape. It is exact up to `within`, and past that may be any larger one, which saves most searches. */
export type Measure = (position: Position, within: number) => Gap;

/** `stock` is every tile of the set. Undefined if the melds already stand for five of one honour. */
export function positionOf(
  { all, concealed, melds, extracted }: Holding,
  held: Counts,
  stock: Counts,
): Position | undefined {
  const jokerRoom = countOf(stock, JOKER) - copiesIn(all, JOKER) + countOf(concealed, JOKER);
  if (melds.length + extracted.length === 0) return { held, melds, room: stock, honourRoom: stock, jokerRoom };
  const room = copyCounts(stock);
  const honourRoom = copyCounts(stock);
  for (const tile of extracted) for (const counts of [room, honourRoom]) addTo(counts, tile, -1);
  for (const { tile, members, jokers } of melds) {
    for (let place = 0; place < members.length; place++) if (!jokers.includes(place)) addTo(room, members[place], -1);
    if (tile < FIRST_WIND) continue;
    if (countOf(honourRoom, tile) < members.length) return undefined;
    addTo(honourRoom, tile, -members.length);
  }
  return { held, melds, room, honourRoom, jokerRoom };
}

/** Gives these tiles their places: the gap to them, and what is left for the rest. Undefined if they cannot be had. */
export function reserve(position: Position, tiles: readonly TileIndex[]): { gap: Gap; rest: Position } | undefined {
  const held = copyCounts(position.held);
  const room = copyCounts(position.room);
  let { honourRoom, jokerRoom } = position;
  const wanted: TileIndex[] = [];
  for (const tile of tiles) {
    if (tile >= FIRST_WIND) {
      if (countOf(honourRoom, tile) === 0) return undefined;
      honourRoom = changed(honourRoom, tile, -1);
    }
    if (countOf(room, tile) > 0) addTo(room, tile, -1);
    else if (jokerRoom-- === 0) return undefined;
    if (countOf(held, tile) > 0) addTo(held, tile, -1);
    else wanted.push(tile);
  }
  return {
    gap: { lacking: wanted.length, wanted: TileSet.of(wanted) },
    rest: { held, melds: position.melds, room, honourRoom, jokerRoom },
  };
}
