// An upper bound on what a ruleset can make anybody pay, so that every sum stays an exact integer.

import type { Rules } from "../compile/rules.js";
import { leastSets } from "../hand/features/census.js";
import { contradictsItself, guardOfAll } from "../hand/features/guard.js";
import { MOST_STREAK } from "../input/limits.js";
import type { Price, Prices } from "../payments/prices.js";
import type { CompiledPattern } from "../selection/pattern.js";

/** True only where it is certain that the two never score together. */
function excludes(a: CompiledPattern, b: CompiledPattern, sets: number): boolean {
  if (a.replaces[b.index] === "all" || b.replaces[a.index] === "all") return true;
  const both = guardOfAll([a.guard, b.guard]);
  return contradictsItself(both) || leastSets(both) > sets;
}

function worthOf({ byRound, perStreak, open, mostHits }: CompiledPattern): number {
  return Math.max(Math.max(...byRound) + perStreak * MOST_STREAK, open || 0) * mostHits;
}

/** Enough to compare every two of 2,000 patterns. Once it is spent, they are simply added up, which is still a bound. */
const MOST_COMPARISONS = 2_000_000;

/**
 * Adding up every pattern would refuse sound tables: a doubling rate with no cap passes 2^53 near 50 points. So they
 * are sorted into rivals, no two of which score together, and only the best of each is added.
 */
function mostPoints(patterns: readonly CompiledPattern[], sets: number, budget: { comparisons: number }): number {
  const rivalries: CompiledPattern[][] = [];
  let alone = 0;
  let together = 0;
  for (const { pattern, worth } of patterns
    .map((each) => ({ pattern: each, worth: worthOf(each) }))
    .sort((a, b) => b.worth - a.worth)) {
    const isRival = (other: CompiledPattern): boolean => --budget.comparisons > 0 && excludes(pattern, other, sets);
    const rivals = budget.comparisons > 0 && rivalries.find((others) => others.every(isRival));
    if (pattern.alone) alone = Math.max(alone, worth);
    else if (rivals) rivals.push(pattern);
    else {
      rivalries.push([pattern]);
      together += worth;
    }
  }
  return Math.max(alone, together);
}

/** The highest total that any hand could reach before the cap, or more. */
export function mostUncapped({ played, lines, fallbacks, setup }: Rules): number {
  const sets = Math.floor(setup.handSize / 3);
  const budget = { comparisons: MOST_COMPARISONS };
  const onShapes = played.map(({ patterns }) => mostPoints(patterns.patterns, sets, budget));
  return [onShapes, lines.map(worthOf), fallbacks.map(worthOf)].reduce(
    (sum, worths) => sum + Math.max(0, ...worths),
    0,
  );
}

/** Of the patterns that stand alone, and of a card's lines, only one scores. */
function mostMultiplier({ patterns }: Rules): number {
  let single = 1;
  let together = 1;
  for (const { multiplies, alone, source } of patterns) {
    if (alone || source.line !== undefined) single = Math.max(single, multiplies);
    else together *= multiplies;
  }
  return single * together;
}

/** A table need not rise, so its price is highest at the top or where its dearest band below the top starts. */
function dearestTotals({ rate, shares }: Prices, top: number): number[] {
  return [rate, ...Object.values(shares)].flatMap((each) => {
    const bands = typeof each === "object" && "table" in each ? Object.entries<number>(each.table) : [];
    const [dearest] = bands.filter(([start]) => Number(start) < top).sort(([, a], [, b]) => b - a);
    return dearest ? [Number(dearest[0])] : [];
  });
}

/** The most that one player could collect or pay at once, or more. */
export function mostMoney(rules: Rules, uncapped: number): number {
  const { prices, source } = rules;
  const { dealerExtra, falseWin, tiers, terminalDiscards = 0, notReady, instantMultiplier, counter = 0 } = prices;
  const penaltyTotal =
    "total" in falseWin ? (falseWin.total === "limit" ? (source.cap ?? source.limit) : falseWin.total) : 0;
  const extra = dealerExtra ? dealerExtra.base + dealerExtra.perStreak * MOST_STREAK : 0;
  const mostTotal = rules.passesCap ? Math.max(uncapped, source.cap ?? 0) : (source.cap ?? uncapped);
  const top = Math.max(mostTotal, penaltyTotal ?? 0, terminalDiscards) + extra;
  const roundTiers = tiers.flatMap(({ from }) => [from - 1, from]).filter((total) => total >= 0 && total < top);
  const totals = [top, ...roundTiers, ...dearestTotals(prices, top)];
  const fu = rules.fuPatterns.reduce((sum, pattern) => sum + worthOf(pattern), source.fu?.roundUpTo ?? 0);
  const highest = (price: Price): number =>
    totals.reduce((most, total) => Math.max(most, price(total, fu)), 0) * prices.dealerTimes + prices.roundUpTo - 1;
  const shares = Math.max(
    3 * (highest(prices.selfDraw) + prices.selfDrawBonus),
    highest(prices.discarder) + 2 * highest(prices.others),
  );
  const win =
    (shares + 3 * MOST_STREAK * counter) * prices.jokerless * mostMultiplier(rules) + MOST_STREAK * prices.deposit;
  const inPlay = rules.instant.reduce(
    (sum, { source: { amount, dealt = 1 }, each }) => sum + amount * dealt * each.mostHits,
    0,
  );
  const penalty = "amount" in falseWin ? Math.max(falseWin.amount, falseWin.notAWinningHand ?? 0) : 0;
  return (
    prices.stake *
    Math.max(win, 3 * inPlay * instantMultiplier, 3 * penalty, notReady === "best-wait" ? 3 * shares : notReady)
  );
}
