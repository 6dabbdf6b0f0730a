// Which of a hand's optional fields matter under a ruleset.

import type { Rules } from "../compile/rules.js";
import { listAnnounced } from "../scoring/road/check.js";
import { BONUS_TILES } from "../tiles/tile-set.js";
import type { Hand } from "../types/hand.js";

export function listFields(rules: Rules): (keyof Hand)[] {
  const { supply, setup, prices, liability, patterns, fuPatterns } = rules;
  const facts = new Set(rules.conditions.map((test) => typeof test === "object" && "fact" in test && test.fact));
  const inForce = [...liability.onDiscard, ...liability.onSelfDraw];
  const growsWithStreak = [...patterns, ...fuPatterns].some(
    ({ source: { value } }) => typeof value === "object" && "perStreak" in value,
  );
  const matters: Record<Exclude<keyof Hand, "tiles" | "winningTile" | "from" | "seat">, boolean> = {
    melds: true,
    round: rules.usesRound,
    bonus: BONUS_TILES.list().some((tile) => supply.copies[tile] > 0),
    dealer: setup.seats.anyDealer,
    dealerStreak: growsWithStreak || facts.has("dealer-streak") || (prices.dealerExtra?.perStreak ?? 0) > 0,
    events: true,
    announced: listAnnounced(rules).length > 0,
    tilesPlayed: facts.has("tiles-played"),
    liable: inForce.length > 0 || prices.par !== undefined,
    locked: true,
    lastKong: inForce.some(({ fed }) => fed === "last-meld"),
    indicators: supply.indicators,
    hiddenIndicators: supply.indicators,
    discards: setup.locksAllWaits || facts.has("discards"),
    counters: Boolean(prices.counter),
    deposits: prices.deposit > 0,
    out: rules.source.play?.winnersLeave === true,
    voidSuit: supply.voidSuit,
  };
  return (Object.keys(matters) as (keyof typeof matters)[]).filter((field) => matters[field]);
}
