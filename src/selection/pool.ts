// Of the hits of the patterns in a pool, only the most valuable legal choice scores. A hit links its sets to each other.
// A choice is legal if no hit uses two sets that the others already connect, and no set is in two hits of one pattern.

import { joinHits, NO_HITS, type Places, withHit } from "../language/hits.js";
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
function joined(clusters: readonly Places[], sets: Places): Places[] | undefined {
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

/**
 * The links that the best choice could hold, most valuable first. It has no two on the same sets, so a link is never
 * needed if more patterns come before it on those sets than the rest of a choice could use up.
 */
function listContenders(pooled: readonly Match[], setCount: number): Link[] {
  const links: Link[] = [];
  const rivals = new Map<Places, number>();
  for (const match of [...pooled].sort((a, b) => b.value - a.value)) {
    const { hits } = match;
    for (let place = 0; place < hits.length; place++) {
      const sets = hits[place];
      const earlier = rivals.get(sets) ?? 0;
      if (earlier > setCount - countBits(sets) || hits.indexOf(sets) < place) continue;
      rivals.set(sets, earlier + 1);
      links.push({ match, sets });
    }
  }
  return links;
}

/** An exact search. Of equal choices the first that is found is kept. */
function chooseLinks(pooled: readonly Match[]): readonly Link[] {
  const setCount = countBits(pooled.reduce((sets, { hits }) => sets | joinHits(hits), 0));
  const links = listContenders(pooled, setCount);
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
      const next = joined(clusters, link.sets);
      if (next)
        extend([...chosen, link], next, points + link.match.value, joinsLeft - countBits(link.sets) + 1, place + 1);
    }
    if (points > most) [best, most] = [chosen, points];
  };
  extend([], [], 0, setCount - 1, 0);
  return best;
}

/** Whether the hits are a legal choice as they stand, as they nearly always are. */
function areLegal(pooled: readonly Match[]): boolean {
  let clusters: readonly Places[] | undefined = [];
  for (const { hits } of pooled) {
    let used = 0;
    for (const sets of hits) {
      clusters = (used & sets) === 0 ? joined(clusters, sets) : undefined;
      if (!clusters) return false;
      used |= sets;
    }
  }
  return true;
}

function applyPool(pooled: readonly Match[]): void {
  if ((pooled.length === 1 && pooled[0].hits.length === 1) || areLegal(pooled)) return;
  const chosen = chooseLinks(pooled);
  for (const match of pooled) {
    let kept = NO_HITS;
    for (const link of chosen) if (link.match === match) kept = withHit(kept, link.sets);
    if (kept.length === match.hits.length) continue;
    const sets = joinHits(match.hits);
    // A pattern that keeps a hit is not shown as replaced: identical chows often give it the same link twice.
    if (kept.length === 0) match.by = chosen.find((link) => link.sets & sets)?.match.pattern;
    match.hits = kept;
    match.count = kept.length;
  }
}

export function applyPools(matches: readonly Match[], pools: readonly string[]): void {
  for (const pool of pools) applyPool(matches.filter(({ pattern }) => pattern.pool === pool));
}
