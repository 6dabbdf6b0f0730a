// One concrete hand of a card, as the tiles that a player has for it and those that are still to come.

import { LINE_TILES } from "../../shapes/card/notation.js";
import { countOf } from "../../tiles/counts.js";
import { JOKER, type TileIndex, tileId } from "../../tiles/tile.js";
import type { Tile } from "../../types/hand.js";
import { countForced, countOpenInSets, countOpenNaturals, type Need, type Rack } from "./needs.js";

/** Returns the place after them. */
function put(ids: Tile[], from: number, tile: TileIndex, copies: number): number {
  let place = from;
  while (place < from + copies) ids[place++] = tileId(tile);
  return place;
}

/** Both as ids in tile order. Jokers go first where no natural is left, and then to the lowest tiles. */
export function splitNeeds(needs: readonly Need[], away: number, rack: Rack): { keep: Tile[]; lacks: Tile[] } {
  const keep = new Array<Tile>(LINE_TILES - away);
  const lacks = new Array<Tile>(away);
  let kept = 0;
  let lacked = 0;
  let spare = countOf(rack.concealed, JOKER);
  for (let place = 0; place < needs.length && spare > 0; place++)
    spare -= Math.min(spare, countForced(needs[place], rack));
  for (const need of needs) {
    const held = countOf(rack.concealed, need.tile);
    const drawable = countOpenInSets(need, held) - countForced(need, rack);
    const filled = Math.min(spare, drawable);
    spare -= filled;
    kept = put(keep, kept, need.tile, need.exposed + Math.min(held, need.naturals + need.inSets));
    lacked = put(lacks, lacked, need.tile, countOpenNaturals(need, held) + drawable - filled);
  }
  // Every other place of the hand is a joker's.
  put(keep, kept, JOKER, keep.length - kept);
  put(lacks, lacked, JOKER, away - lacked);
  return { keep, lacks };
}
