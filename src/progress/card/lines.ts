// The distance to the nearest of a card's concrete hands.

import type { Holding } from "../../hand/holding.js";
import type { Supply } from "../../hand/setup.js";
import type { Card } from "../../shapes/card/card.js";
import { countUsable, listUsing } from "../../shapes/card/usable.js";
import { type Counts, countOf } from "../../tiles/counts.js";
import { JOKER, type TileIndex } from "../../tiles/tile.js";
import { TileSet } from "../../tiles/tile-set.js";
import { type Gap, nearer, OUT_OF_REACH } from "../gaps/gap.js";
import { countAway, countOpenInSets, countPlaces, NEVER, type Need, needsOf, type Rack, roomBeside } from "./needs.js";

/** While the jokers held do not fill the sets, any tile for a set helps, if only by freeing one of them. */
function listWanted(needs: readonly Need[], rack: Rack): TileIndex[] {
  const held = ({ tile }: Need): number => countOf(rack.concealed, tile);
  const openInSets = needs.reduce((sum, need) => sum + countOpenInSets(need, held(need)), 0);
  const setsAreShort = openInSets > countOf(rack.concealed, JOKER);
  const wanted = needs
    .filter((need) => held(need) < need.naturals + (setsAreShort ? need.inSets : 0))
    .map(({ tile }) => tile);
  return setsAreShort ? [...wanted, JOKER] : wanted;
}

export function gapToCard({ melds }: Holding, concealed: Counts, card: Card, { copies }: Supply): Gap {
  const room = roomBeside(melds, copies);
  const rack: Rack = { concealed, exposures: melds, room, reach: room };
  const places = countPlaces(rack);
  let best = OUT_OF_REACH;
  const usable = countUsable(concealed, card);
  // The hands that can use the most naturals come first, until those that are left cannot be as near.
  for (let used = places; used >= 0 && places - used <= best.lacking; used--) {
    for (const at of listUsing(used, usable)) {
      const needs = needsOf(card.targets[at], rack);
      if (!needs) continue;
      const lacking = countAway(needs, rack);
      if (lacking === NEVER || lacking > best.lacking) continue;
      best = nearer(best, { lacking, wanted: TileSet.of(listWanted(needs, rack)) });
    }
  }
  return best;
}
