// A card's lines in order of their distance.

import type { CompiledPattern } from "../../selection/pattern.js";
import type { Card } from "../../shapes/card/card.js";
import type { ConcreteHand } from "../../shapes/card/expand.js";
import { LINE_TILES } from "../../shapes/card/notation.js";
import { countUsable, listUsing } from "../../shapes/card/usable.js";
import { EAST } from "../../tiles/wind.js";
import { countAway, countPlaces, NEVER, type Need, needsOf, type Rack } from "./needs.js";

/** A line at its nearest concrete hand. */
interface RankedLine {
  /** Its place on the card. */
  line: number;
  value: number;
  away: number;
  needs: readonly Need[];
  pieces: ConcreteHand;
}

/** Keeps the list in order, and to its limit. */
function insert(ranked: RankedLine[], entry: RankedLine, limit: number): void {
  let place = ranked.length;
  for (; place > 0; place--) {
    const { away, value, line } = ranked[place - 1];
    if ((away - entry.away || entry.value - value || line - entry.line) < 0) break;
    if (place < limit) ranked[place] = ranked[place - 1];
  }
  if (place < limit) ranked[place] = entry;
}

/**
 * Tries first the concrete hands that can use the most naturals. Each round settles the lines at one distance, since no
 * hand that is left can be so near, and it ends once the list is full.
 */
export function rankLines(rack: Rack, card: Card, lines: readonly CompiledPattern[], limit: number): RankedLine[] {
  const places = countPlaces(rack);
  // With nothing exposed or visible every hand can be built, and is just as far as its open places, unless a joker is
  // left over beside an open single or pair. Knowing so saves a fifth of the time.
  const isPlain = rack.exposures.length === 0 && rack.reach === rack.room;
  const hasJokers = places < LINE_TILES;
  const nearest = new Array<RankedLine | undefined>(lines.length);
  const ranked: RankedLine[] = [];
  const found: RankedLine[] = [];
  const usable = countUsable(rack.concealed, card);
  for (let least = 0; least <= LINE_TILES && ranked.length < limit; least++) {
    for (const at of least <= places ? listUsing(places - least, usable) : []) {
      const { line, naturalPlaces, pieces } = card.targets[at];
      const known = nearest[line]?.away ?? NEVER;
      const needs = known > least ? needsOf(card.targets[at], rack) : undefined;
      if (!needs) continue;
      const away = isPlain && (!hasJokers || naturalPlaces <= least) ? least : countAway(needs, rack);
      if (away >= known) continue;
      const entry: RankedLine = { line, value: lines[line].byRound[EAST], away, needs, pieces };
      nearest[line] = entry;
      found.push(entry);
    }
    for (const entry of found) if (entry.away === least && entry === nearest[entry.line]) insert(ranked, entry, limit);
  }
  return ranked;
}
