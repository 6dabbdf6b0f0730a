// Which of a hand's optional fields matter under a ruleset.

import type { Rules } from "../compile/rules.js";
import type { Condition, Fact } from "../format/condition.js";
import type { Hand } from "../format/hand.js";
import { BONUS_TILES } from "../tiles/tile-set.js";
import { lookUp } from "./phrases.js";

/** The facts that a pattern which is on, a liability rule or an impossible situation asks for. */
function findFacts({ source, patterns, fuPatterns }: Rules): Set<Fact> {
  const { conditions = {}, impossible = {}, payments } = source;
  const others = [...Object.values(payments.liability ?? {}), ...Object.values(impossible)];
  const toVisit = new Set<Condition | undefined>([
    ...[...patterns, ...fuPatterns].flatMap(({ source: { when, each } }) => [when, each]),
    ...others.map(({ when }) => when),
  ]);
  const facts = new Set<Fact>();
  // A set's iterator also visits what is added on the way.
  for (const condition of toVisit) {
    if (typeof condition !== "object") toVisit.add(lookUp(conditions, condition));
    else if ("fact" in condition) facts.add(condition.fact);
    else if ("not" in condition) toVisit.add(condition.not);
    else if ("all" in condition) for (const part of condition.all) toVisit.add(part);
    else if ("any" in condition) for (const part of condition.any) toVisit.add(part);
  }
  return facts;
}

export function listFields(rules: Rules): (keyof Hand)[] {
  const { supply, setup, prices, liability, patterns, fuPatterns } = rules;
  const facts = findFacts(rules);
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
    tilesPlayed: facts.has("tiles-played"),
    liable: inForce.length > 0,
    locked: true,
    lastKong: inForce.some(({ fed }) => fed === "last-meld"),
    indicators: supply.indicators,
    hiddenIndicators: supply.indicators,
    discards: setup.locksAllWaits || facts.has("discards"),
    counters: prices.counter > 0,
    deposits: prices.deposit > 0,
  };
  return (Object.keys(matters) as (keyof typeof matters)[]).filter((field) => matters[field]);
}
