// One concrete hand of a card, as the tiles that a player has for it and those that are still to come.

import { countOf } from "../../tiles/counts.js";
import { JOKER, type Tile, tileId } from "../../tiles/tile.js";
import { countForced, countOpenInSets, countOpenNaturals, type Need, type Rack } from "./needs.js";

function add(ids: string[], tile: Tile, copies: number): void {
  for (let added = 0; added < copies; added++) ids.push(tileId(tile));
}

/** Both as ids in tile order. Jokers go first where no natural is left, and then to the lowest tiles. */
export function splitNeeds(needs: readonly Need[], rack: Rack): { keep: string[]; lacks: string[] } {
  const keep: string[] = [];
  const lacks: string[] = [];
  const jokers = countOf(rack.concealed, JOKER);
  let forced = 0;
  for (const need of needs) forced += countForced(need, rack);
  let spare = Math.max(0, jokers - forced);
  for (const need of needs) {
    const openNaturals = countOpenNaturals(need, rack);
    const openInSets = countOpenInSets(need, rack);
    const drawable = openInSets - countForced(need, rack);
    const filled = Math.min(spare, drawable);
    spare -= filled;
    add(keep, need.tile, need.exposed + need.naturals + need.inSets - openNaturals - openInSets);
    add(lacks, need.tile, openNaturals + drawable - filled);
  }
  add(keep, JOKER, jokers - spare);
  add(lacks, JOKER, forced - jokers);
  for (const exposure of rack.exposures) add(keep, JOKER, exposure.jokers.length);
  return { keep, lacks };
}
