// A card's lines in order of their distance.

import type { CompiledPattern } from "../../selection/pattern.js";
import type { Card } from "../../shapes/card/card.js";
import { LINE_TILES } from "../../shapes/card/notation.js";
import { countUsable } from "../../shapes/card/usable.js";
import { EAST } from "../../tiles/wind.js";
import { countAway, countPlaces, listNeeds, type Need, type Rack } from "./needs.js";

export interface Line {
  id: string;
  value: number;
  /** Its concrete hands are the card's targets from `start` up to `end`. */
  start: number;
  end: number;
}

export interface RankedLine {
  line: Line;
  /** Infinity if no concrete hand of it can be made. */
  away: number;
  /** Those of the nearest concrete hand. */
  needs: readonly Need[];
}

const linesMemo: WeakMap<Card, readonly Line[]> = new WeakMap();

/** The highest value first, and then in the card's order. */
function linesByValue(card: Card, patterns: readonly CompiledPattern[]): readonly Line[] {
  const known = linesMemo.get(card);
  if (known) return known;
  let end = 0;
  const lines = patterns.map(({ id, byRound }, place): Line => {
    const start = end;
    while (card.targets[end]?.line === place) end++;
    return { id, value: byRound[EAST], start, end };
  });
  lines.sort((a, b) => b.value - a.value);
  linesMemo.set(card, lines);
  return lines;
}

function findMostUsable({ start, end }: Line, usable: Uint8Array): number {
  let most = 0;
  for (let at = start; at < end; at++) most = Math.max(most, usable[at]);
  return most;
}

/** The hands that can use the most naturals come first, until those that are left cannot be nearer. */
function findNearest(line: Line, most: number, usable: Uint8Array, { targets }: Card, rack: Rack): RankedLine {
  const places = countPlaces(rack);
  const nearest: RankedLine = { line, away: Infinity, needs: [] };
  for (let used = most; used >= 0 && places - used < nearest.away; used--) {
    for (let at = line.start; at < line.end && places - used < nearest.away; at++) {
      const needs = usable[at] === used ? listNeeds(targets[at], rack.exposures) : undefined;
      const away = countAway(needs, rack);
      if (!needs || away >= nearest.away) continue;
      nearest.away = away;
      nearest.needs = needs;
    }
  }
  return nearest;
}

/** Gathers the lines at each distance in turn, so that one which is too far for the list is never searched. */
export function rankLines(rack: Rack, card: Card, patterns: readonly CompiledPattern[], limit: number): RankedLine[] {
  const lines = linesByValue(card, patterns);
  const usable = countUsable(rack.concealed, card);
  const mostUsable = lines.map((line) => findMostUsable(line, usable));
  const places = countPlaces(rack);
  const searched = new Array<RankedLine | undefined>(lines.length);
  const ranked: RankedLine[] = [];
  for (let away = 0; away <= LINE_TILES; away++) {
    for (let place = 0; place < lines.length && ranked.length < limit; place++) {
      if (places - mostUsable[place] > away) continue;
      const nearest = searched[place] ?? findNearest(lines[place], mostUsable[place], usable, card, rack);
      searched[place] = nearest;
      if (nearest.away === away) ranked.push(nearest);
    }
  }
  return ranked;
}
