// What one concrete hand of a card still needs of a player's rack.

import { onceEach } from "../../data/memo.js";
import type { TileGroup } from "../../hand/group.js";
import type { Target } from "../../shapes/card/card.js";
import { isSetPiece, pieceSize, pieceTile } from "../../shapes/card/expand.js";
import { LINE_TILES } from "../../shapes/card/notation.js";
import { type Counts, countOf } from "../../tiles/counts.js";
import { JOKER, type TileIndex } from "../../tiles/tile.js";

/** The places for one kind of tile. */
export interface Need {
  tile: TileIndex;
  /** Those in singles and pairs. */
  naturals: number;
  /** Those in sets, which a joker may fill. */
  inSets: number;
  /** The naturals that lie exposed, in places besides those. */
  exposed: number;
}

export interface Rack {
  concealed: Counts;
  exposures: readonly TileGroup[];
  /** The copies of each tile, the joker too, that lie in no exposure. */
  room: readonly number[];
  /** Those of them that are not visible either. */
  reach: readonly number[];
}

export function roomBeside(exposures: readonly TileGroup[], copies: readonly number[]): readonly number[] {
  if (exposures.length === 0) return copies;
  const room = copies.slice();
  for (const { tile, size, jokers } of exposures) {
    room[tile] -= size - jokers.length;
    room[JOKER] -= jokers.length;
  }
  return room;
}

/** The entry for a tile, which is put in its place if it is new. */
function needFor(needs: Need[], tile: TileIndex): Need {
  let place = 0;
  while (place < needs.length && needs[place].tile < tile) place++;
  if (needs[place]?.tile !== tile) needs.splice(place, 0, { tile, naturals: 0, inSets: 0, exposed: 0 });
  return needs[place];
}

function listNeeds({ pieces, kinds, concealed }: Target, exposures: readonly TileGroup[]): Need[] | undefined {
  for (const { tile } of exposures) if (concealed || !kinds.has(tile)) return undefined;
  const left = pieces.slice();
  const needs: Need[] = [];
  for (const { tile, size, jokers } of exposures) {
    const place = left.findIndex((piece) => pieceTile(piece) === tile && pieceSize(piece) === size);
    if (place < 0) return undefined;
    left.splice(place, 1);
    needFor(needs, tile).exposed += size - jokers.length;
  }
  for (const piece of left)
    needFor(needs, pieceTile(piece))[isSetPiece(piece) ? "inSets" : "naturals"] += pieceSize(piece);
  return needs;
}

const plainNeedsOf: (target: Target) => Need[] | undefined = onceEach((target) => listNeeds(target, []));

/** In tile order. Undefined if the rack's exposures rule the hand out. */
export function needsOf(target: Target, { exposures }: Rack): readonly Need[] | undefined {
  return exposures.length > 0 ? listNeeds(target, exposures) : plainNeedsOf(target);
}

/** The places in sets for which the game has no natural left. */
export function countForced({ tile, naturals, inSets }: Need, { room }: Rack): number {
  return Math.max(0, naturals + inSets - room[tile]);
}

/** The places in sets that are open once the concealed naturals have served singles and pairs, and then sets. */
export function countOpenInSets({ naturals, inSets }: Need, held: number): number {
  return Math.max(0, Math.min(inSets, naturals + inSets - held));
}

export function countOpenNaturals({ naturals }: Need, held: number): number {
  return Math.max(0, naturals - held);
}

/** More tiles than a line has. */
export const NEVER = 99;

/** The tiles that the rack lacks, or `NEVER` if they cannot be had. */
export function countAway(needs: readonly Need[], rack: Rack): number {
  let openNaturals = 0;
  let openInSets = 0;
  let forced = 0;
  for (let place = 0; place < needs.length; place++) {
    const need = needs[place];
    if (need.naturals > rack.reach[need.tile]) return NEVER;
    const held = countOf(rack.concealed, need.tile);
    openNaturals += countOpenNaturals(need, held);
    openInSets += countOpenInSets(need, held);
    forced += countForced(need, rack);
  }
  if (forced > rack.room[JOKER]) return NEVER;
  return openNaturals + Math.max(0, openInSets - countOf(rack.concealed, JOKER));
}

/** The places that are open before any natural is counted. Less those that it can use, a hand is at least so far. */
export function countPlaces({ concealed, exposures }: Rack): number {
  return exposures.reduce((left, { size }) => left - size, LINE_TILES - countOf(concealed, JOKER));
}
