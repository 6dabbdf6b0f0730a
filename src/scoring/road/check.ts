// The checks of a finished hand that need the ruleset's conditions or its shapes.

import type { CompiledImpossibility, Rules } from "../../compile/rules.js";
import { type CheckedHand, checkHand } from "../../hand/check.js";
import type { WrittenHand } from "../../hand/read.js";
import { refuse } from "../../input/scoring-error.js";
import { nearestName, printable, unknownAmong } from "../../input/wording.js";
import { meldsAlone } from "../../shapes/reading.js";
import { waitsOf } from "../../shapes/waits.js";
import { nameTile } from "../../tiles/notation/vocabulary.js";
import { tileId } from "../../tiles/tile.js";
import { NO_SEAT } from "../../tiles/wind.js";
import type { Reason } from "../../types/reason.js";
import { copyNamed } from "./present.js";

/** The ruleset's own impossible situations that hold. */
export function listImpossible(
  hand: CheckedHand,
  { impossible, impossibleGuards: guards }: Rules,
): CompiledImpossibility[] {
  const holding: CompiledImpossibility[] = [];
  if (impossible.length === 0) return holding;
  const reading = meldsAlone(hand);
  for (let place = guards.nextAdmitting(reading, 0); place >= 0; place = guards.nextAdmitting(reading, place + 1)) {
    if (impossible[place].test.hits(reading).length > 0) holding.push(impossible[place]);
  }
  return holding;
}

/** A common answer where discards lock, so it is returned: building an error takes as long as all the rest. */
export function whyLocked(hand: CheckedHand, rules: Rules): Reason | undefined {
  const { from, winningTile, context } = hand;
  const { locksAllWaits, supply } = rules.setup;
  if (from === NO_SEAT || context.locked.length + context.discards.length === 0) return undefined;
  const locked = (locksAllWaits ? [...context.locked, ...context.discards] : context.locked).map(
    (tile) => supply.readAs[tile],
  );
  const needed = locksAllWaits ? [winningTile, ...waitsOf(hand, rules).waits].sort((a, b) => a - b) : [winningTile];
  const tile = needed.find((each) => locked.includes(each));
  if (tile === undefined) return undefined;
  const message = locksAllWaits
    ? `The ${nameTile(tile)} would complete the hand, and this player discarded it or let it pass. They can win only by drawing.`
    : `The ${nameTile(tile)} is locked: this player may not claim it now, and can win on it only by drawing it.`;
  return { code: "tile-locked", message, tile: tileId(tile), why: locksAllWaits ? "any-wait" : "winning-tile" };
}

export function listAnnounced({ patterns, fuPatterns }: Rules): string[] {
  return [...patterns, ...fuPatterns].filter(({ source }) => source.announced).map(({ id }) => id);
}

export function checkAnnounced({ context }: WrittenHand, rules: Rules): void {
  for (const id of context.announced) {
    const known = listAnnounced(rules);
    if (known.includes(id)) continue;
    const nearest = nearestName(id, known);
    const details = { field: "announced", why: "unknown-pattern", ...(nearest !== undefined && { nearest }) } as const;
    refuse("bad-input", unknownAmong("announced pattern", id, known), details);
  }
}

export function checkUnder(written: WrittenHand, rules: Rules): CheckedHand {
  checkAnnounced(written, rules);
  const hand = checkHand(written, rules.setup);
  for (const { field, words } of listImpossible(hand, rules))
    refuse("impossible-context", printable(words.name), { field, why: "ruleset", words: copyNamed(words) });
  return hand;
}
