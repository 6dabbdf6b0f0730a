// How many of a hand's natural tiles each of a card's concrete hands has a place for, found for all of them at once.
// Each copy of a tile has a row with a byte for each target, and the rows are added four bytes at a time. Against a loop
// over the targets, this halves the time that a hand on no line takes.

import { type Counts, countOf } from "../../tiles/counts.js";
import { JOKER, type TileIndex } from "../../tiles/tile.js";
import type { Card, Target } from "./card.js";
import { pieceSize, pieceTile } from "./expand.js";
import { LINE_TILES } from "./notation.js";

function countPlacesFor({ pieces, kinds }: Target, tile: TileIndex): number {
  return kinds.has(tile)
    ? pieces.reduce((sum, piece) => sum + (pieceTile(piece) === tile ? pieceSize(piece) : 0), 0)
    : 0;
}

/** For each target, how many of so many copies of a tile it has a place for. */
function rowOf(card: Card, tile: TileIndex, copies: number): Int32Array {
  const key = tile * (LINE_TILES + 1) + copies;
  let row = card.placesMemo[key];
  if (row === undefined) {
    row = new Int32Array(card.sums.length);
    new Uint8Array(row.buffer).set(card.targets.map((target) => Math.min(copies, countPlacesFor(target, tile))));
    card.placesMemo[key] = row;
  }
  return row;
}

/** By target. The next call for this card overwrites it. */
export function countUsable(counts: Counts, card: Card): Uint8Array {
  const sums = card.sums.fill(0);
  for (let tile = 0; tile < JOKER; tile++) {
    const copies = countOf(counts, tile);
    if (copies === 0) continue;
    const row = rowOf(card, tile, copies);
    for (let word = 0; word < row.length; word++) sums[word] += row[word];
  }
  return new Uint8Array(sums.buffer, 0, card.targets.length);
}

/** The places of the targets that can use just so many naturals. */
export function listUsing(count: number, usable: Uint8Array): number[] {
  const places: number[] = [];
  for (let at = usable.indexOf(count); at >= 0; at = usable.indexOf(count, at + 1)) places.push(at);
  return places;
}
