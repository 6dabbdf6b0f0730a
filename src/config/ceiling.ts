// An upper bound on what a ruleset can make anybody pay, so that every sum stays an exact integer.

import { MOST_STREAK } from "../errors/limits.js";
import type { Condition } from "../format/condition.js";
import type { Payments } from "../format/payments.js";
import { CHOW_LANE, DRAGON_PUNG_LANE, PUNG_LANE, WIND_PUNG_LANE } from "../hand/census.js";
import type { Row } from "../patterns/rows.js";
import type { Price } from "../payments/rate.js";
import type { Rules } from "../scoring/compile.js";
import { compileKinds, otherAt } from "../tiles/tile-kinds.js";
import { BONUS_BITS, countBits } from "../tiles/tile-set.js";

/** More than any test can hit, with 17 tiles, 5 kongs and 12 bonus tiles. */
const MOST_HITS = 34;
const ANY_TABLE = { seat: 0, round: 1 };

function mostHits(condition: Condition, rules: Rules): number {
  if (typeof condition === "string") {
    const meaning = rules.named.get(condition);
    return meaning === undefined ? 1 : mostHits(meaning, rules);
  }
  if (condition.is !== undefined) return 1;
  if ("any" in condition) return condition.any.reduce((sum: number, part) => sum + mostHits(part, rules), 0);
  if ("groups" in condition) {
    const { kind, of } = condition.groups;
    const sets = Math.floor(rules.equipment.handSize / 3);
    if (kind === "chow" || kind === "pung" || kind === "kong") return of === "dragon" && !rules.card ? 3 : sets;
    return rules.equipment.handSize;
  }
  if ("tiles" in condition) {
    const kinds = compileKinds(condition.tiles);
    const other = otherAt(kinds, ANY_TABLE);
    return kinds.suited === 0 && (other & ~BONUS_BITS) === 0 ? countBits(other) : MOST_HITS;
  }
  return "combo" in condition || "linked" in condition || "spread" in condition ? MOST_HITS : 1;
}

interface Worth {
  row: Row;
  worth: number;
  replaces: ReadonlySet<number>;
}

/** True only where it is certain that the two never score together. */
function excludes(first: Worth, second: Worth, sets: number): boolean {
  const [a, b] = [first.row, second.row];
  if (first.replaces.has(b.index) || second.replaces.has(a.index)) return true;
  const census = a.needsCensus | b.needsCensus;
  if ((a.needsTraits | b.needsTraits) & (a.barsTraits | b.barsTraits) || census & (a.barsCensus | b.barsCensus))
    return true;
  const pungs = Math.max(countBits(census & PUNG_LANE), countBits(census & (DRAGON_PUNG_LANE | WIND_PUNG_LANE)));
  return countBits(census & CHOW_LANE) + pungs > sets;
}

function worthOf(row: Row, rules: Rules): Worth {
  const { each } = row.source;
  const hits = each === undefined ? 1 : mostHits(each, rules);
  return {
    row,
    worth: (Math.max(...row.byRound) + row.perStreak * MOST_STREAK) * hits,
    replaces: new Set(row.replaces),
  };
}

/** Enough to compare every two of 2,000 rows. Once it is spent, rows are simply added up, which is still a bound. */
const MOST_COMPARISONS = 2_000_000;

/**
 * Adding up every row would refuse sound tables: a doubling rate with no cap passes 2^53 near 50 points. So the rows
 * are sorted into rivals, no two of which score together, and only the best of each is added.
 */
function mostPoints(worths: Worth[], sets: number, budget: { comparisons: number }): number {
  const rivalries: Worth[][] = [];
  let alone = 0;
  let together = 0;
  for (const entry of worths.sort((a, b) => b.worth - a.worth)) {
    const isRival = (other: Worth): boolean => --budget.comparisons > 0 && excludes(entry, other, sets);
    const rivals = budget.comparisons > 0 && rivalries.find((others) => others.every(isRival));
    if (entry.row.alone) alone = Math.max(alone, entry.worth);
    else if (rivals) rivals.push(entry);
    else {
      rivalries.push([entry]);
      together += entry.worth;
    }
  }
  return Math.max(alone, together);
}

/** The highest total that any hand could reach before the cap, or more. */
export function mostUncapped(rules: Rules): number {
  const { sievesByShape, lines, fallbacks } = rules;
  const sets = Math.floor(rules.equipment.handSize / 3);
  const budget = { comparisons: MOST_COMPARISONS };
  // A row is tested on many shapes, and is weighed once.
  const worths: Worth[] = [];
  const weigh = (row: Row): Worth => {
    worths[row.index] ??= worthOf(row, rules);
    return worths[row.index];
  };
  const best = (choices: Row[][]): number =>
    Math.max(0, ...choices.map((rows) => mostPoints(rows.map(weigh), sets, budget)));
  const byShape = [...sievesByShape.values()].map((sieves) => sieves.flatMap(({ rows }) => rows));
  return best(byShape) + best(lines.map((row) => [row])) + best(fallbacks.map((row) => [row]));
}

/** A table need not rise, so its price is highest at the top or where its dearest band below the top starts. */
function dearestTotals({ rate, shares }: Payments, top: number): number[] {
  return [rate, ...Object.values(shares)].flatMap((each) => {
    const bands = typeof each === "object" && "table" in each ? Object.entries<number>(each.table) : [];
    const [dearest] = bands.filter(([start]) => Number(start) < top).sort(([, a], [, b]) => b - a);
    return dearest ? [Number(dearest[0])] : [];
  });
}

/** The most that one player could collect or pay at once, or more. */
export function mostMoney(rules: Rules, uncapped: number): number {
  const { prices, source } = rules;
  const { dealerExtra, falseWin, instant = {}, instantMultiplier = 1 } = source.payments;
  const penaltyTotal =
    falseWin && "total" in falseWin ? (falseWin.total === "limit" ? (source.cap ?? source.limit) : falseWin.total) : 0;
  const extra = dealerExtra ? dealerExtra.base + dealerExtra.perStreak * MOST_STREAK : 0;
  const top = Math.max(source.cap ?? uncapped, penaltyTotal ?? 0) + extra;
  const totals = [top, ...dearestTotals(source.payments, top)];
  const highest = (price: Price): number => totals.reduce((most, total) => Math.max(most, price(total)), 0);
  const win =
    Math.max(3 * highest(prices.selfDraw), highest(prices.discarder) + 2 * highest(prices.others)) * prices.jokerless;
  const inPlay = Object.values(instant).reduce(
    (sum, { amount, each, dealt = 1 }) => sum + amount * dealt * mostHits(each, rules),
    0,
  );
  const penalty = falseWin && "amount" in falseWin ? falseWin.amount : 0;
  return prices.stake * Math.max(win, 3 * inPlay * instantMultiplier, 3 * penalty);
}
