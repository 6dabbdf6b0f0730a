// Of the hits of the patterns in a pool, only the most valuable legal choice scores. A hit links its sets to each other.
// A choice is legal if no hit uses two sets that the others already connect, and no set is in two hits of one pattern.

import { joinHits, type Places } from "../language/hits.js";
import { countBits } from "../tiles/bits.js";
import type { Match } from "./pattern.js";

interface Link {
  match: Match;
  sets: Places;
}

function repeats(a: Link, b: Link): boolean {
  return a.match === b.match && (a.sets & b.sets) !== 0;
}

/** The clusters of connected sets once this link joins them, or undefined if it would close a loop. */
function joined(clusters: readonly Places[], { sets }: Link): Places[] | undefined {
  const apart: Places[] = [];
  let merged = sets;
  for (const cluster of clusters) {
    const shared = countBits(cluster & sets);
    if (shared > 1) return undefined;
    if (shared === 1) merged |= cluster;
    else apart.push(cluster);
  }
  apart.push(merged);
  return apart;
}

/** An exact search. `links` come most valuable first, and of equal choices the first that is found is kept. */
function chooseLinks(links: readonly Link[]): readonly Link[] {
  let best: readonly Link[] = [];
  let most = -1;
  // With no loop, n sets take n - 1 joins, and a link of k sets uses k - 1 of them.
  const extend = (
    chosen: readonly Link[],
    clusters: readonly Places[],
    points: number,
    joinsLeft: number,
    first: number,
  ): void => {
    for (let place = first; place < links.length && points + joinsLeft * links[place].match.value > most; place++) {
      const link = links[place];
      if (chosen.some((earlier) => repeats(earlier, link))) continue;
      const next = joined(clusters, link);
      if (next)
        extend([...chosen, link], next, points + link.match.value, joinsLeft - countBits(link.sets) + 1, place + 1);
    }
    if (points > most) [best, most] = [chosen, points];
  };
  extend([], [], 0, countBits(joinHits(links.map(({ sets }) => sets))) - 1, 0);
  return best;
}

/** Whether the links are a legal choice as they stand, as they nearly always are. */
function areLegal(links: readonly Link[]): boolean {
  let clusters: readonly Places[] | undefined = [];
  for (let place = 0; clusters && place < links.length; place++) {
    for (let earlier = 0; earlier < place; earlier++) if (repeats(links[earlier], links[place])) return false;
    clusters = joined(clusters, links[place]);
  }
  return clusters !== undefined;
}

function applyPool(matches: readonly Match[], pool: string): void {
  const links: Link[] = [];
  for (const match of matches)
    if (match.pattern.pool === pool) for (const sets of match.hits) links.push({ match, sets });
  if (links.length < 2 || areLegal(links)) return;
  const chosen = chooseLinks(links.sort((a, b) => b.match.value - a.match.value));
  for (const match of matches) {
    if (match.pattern.pool !== pool) continue;
    const kept = chosen.filter((link) => link.match === match).map(({ sets }) => sets);
    if (kept.length === match.hits.length) continue;
    const sets = joinHits(match.hits);
    // A pattern that keeps a hit is not shown as replaced: identical chows often give it the same link twice.
    if (kept.length === 0) match.by = chosen.find((link) => link.sets & sets)?.match.pattern;
    match.hits = kept;
    match.count = kept.length;
  }
}

export function applyPools(matches: readonly Match[], pools: readonly string[]): void {
  for (const pool of pools) applyPool(matches, pool);
}
