// All the readings of a checked hand, tallied and best first.

import type { CheckedHand } from "../hand/check.js";
import { PUNG } from "../hand/group.js";
import { compareStanding, compareValue } from "../patterns/ranking.js";
import { appliesTo } from "../patterns/rows.js";
import { isPoorEnough, type Tally, tally, withFallback } from "../patterns/tally.js";
import { matchCard } from "../readings/card/match.js";
import { type Layout, listLayouts } from "../readings/layout.js";
import { countOf } from "../tiles/counts.js";
import { appended } from "../tiles/lists.js";
import { JOKER } from "../tiles/tile.js";
import type { Rules } from "./compile.js";

/** Unless the card says otherwise, a hand with no set earns nothing by having no joker, since it could use none. */
export function paysJokerless({ hand, groups, line }: Layout, { prices, lines, source }: Rules): boolean {
  if (prices.jokerless === 1 || countOf(hand.holding.held, JOKER) > 0) return false;
  const { id, jokerless } = lines[line].source;
  const bySection = source.payments.jokerlessExcept?.every((section) => !id.startsWith(`${section} #`));
  return jokerless ?? bySection ?? groups.some(({ traits }) => traits & PUNG);
}

/** On a card, a cheaper line can pay more by being jokerless. */
function pays({ total, layout }: Tally, rules: Rules): number {
  return rules.prices.selfDraw(total) * (paysJokerless(layout, rules) ? rules.prices.jokerless : 1);
}

function compare(a: Tally, b: Tally, rules: Rules): number {
  return compareStanding(a, b) || (rules.card ? pays(b, rules) - pays(a, rules) : 0) || compareValue(a, b);
}

/** An insertion sort: nearly every hand has one to three readings, for which `Array.sort` costs more to set up. */
function sortBestFirst(tallies: Tally[], rules: Rules): Tally[] {
  for (let next = 1; next < tallies.length; next++) {
    const moving = tallies[next];
    let place = next;
    for (; place > 0 && compare(moving, tallies[place - 1], rules) < 0; place--) tallies[place] = tallies[place - 1];
    tallies[place] = moving;
  }
  return tallies;
}

/** A fallback is judged on the most valuable reading. As a row of each reading it would reward the poorest. */
function applyFallback(tallies: Tally[], rules: Rules): Tally[] {
  let best = tallies[0];
  for (let place = 1; place < tallies.length; place++)
    if (compareValue(tallies[place], best) < 0) best = tallies[place];
  const { shape, hand } = best.layout;
  for (const row of rules.fallbacks) {
    const { source } = row;
    if (!source.fallback || !isPoorEnough(best, source.fallback) || !appliesTo(source, shape, hand.flowerWin)) continue;
    if (row.test(best.layout).length === 0) continue;
    return tallies.sort(compareValue).map((poor) => withFallback(poor, row, rules) ?? poor);
  }
  return tallies;
}

export function rankReadings(hand: CheckedHand, rules: Rules): Tally[] {
  const { card, lines, sievesByShape } = rules;
  const layouts = card ? matchCard(hand, card) : listLayouts(hand, rules.shapes);
  let tallies: Tally[] = [];
  for (const layout of layouts) {
    const sieves = sievesByShape.get(layout.shape);
    const tallied = sieves && tally(layout, sieves, card && lines[layout.line], rules);
    if (tallied) tallies = appended(tallies, tallied);
  }
  if (tallies.length === 0) return tallies;
  return sortBestFirst(rules.fallbacks.length > 0 ? applyFallback(tallies, rules) : tallies, rules);
}
