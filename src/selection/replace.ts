import { type Hits, isInside, NO_HITS } from "../language/hits.js";
import type { Match } from "./pattern.js";

/** A match that is already gone keeps the name of a pattern that scores, rather than take that of one that does not. */
export function giveWay(loser: Match, winner: Match, left: Hits = NO_HITS): void {
  if (loser.count === 0 && winner.count === 0) return;
  loser.hits = left;
  loser.count = Math.min(loser.count, left.length);
  loser.by = winner.pattern;
}

/** A hit that nothing in the hand earned lies inside no other. */
function hitsOutside({ hits }: Match, { found }: Match): Hits {
  const covers = found.length > 1 ? [...new Set(found)] : found;
  return hits.filter((hit) => hit === 0 || !covers.some((cover) => isInside(hit, cover)));
}

/** Each pattern replaces others even if it is replaced itself, so the order makes no difference to the score. */
export function applyReplacements(matches: readonly Match[]): void {
  let losesOne: [loser: Match, winner: Match][] | undefined;
  for (const winner of matches) {
    const { replaces } = winner.pattern;
    if (replaces.length === 0) continue;
    for (const loser of matches) {
      const loses = loser.pattern.index < replaces.length ? replaces[loser.pattern.index] : undefined;
      if (loses === "all") {
        giveWay(loser, winner);
      } else if (loses === "within") {
        const outside = hitsOutside(loser, winner);
        if (outside.length < loser.hits.length) giveWay(loser, winner, outside);
      } else if (loses === "one") {
        losesOne = [...(losesOne ?? []), [loser, winner]];
      }
    }
  }
  // Last, so that the hit which goes is never one that was going anyway.
  for (const [loser, winner] of losesOne ?? []) {
    if (loser.hits.length > 0) giveWay(loser, winner, loser.pattern.counted ? loser.hits.slice(1) : NO_HITS);
  }
}
