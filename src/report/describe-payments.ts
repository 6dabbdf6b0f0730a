// The part of a description that is about money.

import type { Rules } from "../compile/rules.js";
import { inLocale, nameOf } from "../data/names.js";
import { needsCause } from "../game/false-win.js";
import { mostEarned } from "../game/instant-bounds.js";
import { type Prices, plainDues } from "../payments/prices.js";
import { capped } from "../selection/select.js";
import { EAST, NO_SEAT, type Seat } from "../tiles/wind.js";
import type { JapaneseNames, Locale, Text } from "../types/text.js";
import type { InstantDescription, PayoutRow, RulesetDescription } from "./description.js";

const MOST_PAYOUT_ROWS = 14;
/** The commonest fu, at which the payout table prices the totals below the first tier. */
const SAMPLE_FU = 30;
const SOUTH = 1;

export function japaneseOf(name: Text | undefined): JapaneseNames | undefined {
  if (typeof name !== "object" || (name.ja ?? name["ja-Latn"]) === undefined) return undefined;
  return { ja: name.ja, "ja-Latn": name["ja-Latn"] };
}

function priceTotal(total: number, prices: Prices, locale: Locale): PayoutRow {
  const paid = (payer: Seat, winner: Seat, from: Seat): number =>
    plainDues(total, winner, from, prices, { fu: SAMPLE_FU }).find((due) => due.from === payer)?.amount ?? 0;
  // South wins. The last seat stands for every loser who does not deal.
  const other = prices.players > 2 ? prices.players - 1 : EAST;
  const tier = prices.tierOf(total, SAMPLE_FU)?.named;
  const dealer = {
    paysSelfDraw: paid(EAST, SOUTH, NO_SEAT),
    fromDiscarder: paid(SOUTH, EAST, SOUTH),
    fromEach: paid(SOUTH, EAST, NO_SEAT),
  };
  return {
    total,
    discarder: paid(other, SOUTH, other),
    others: other === EAST ? 0 : paid(other, SOUTH, EAST),
    selfDraw: paid(other, SOUTH, NO_SEAT),
    fu: prices.timesFu && !prices.tierOf(total, 0) ? SAMPLE_FU : undefined,
    tier: tier && nameOf(tier, locale),
    dealer: prices.dealerTimes === 1 ? undefined : dealer,
  };
}

function listTotals({ lines, minimumByRound, cap }: Rules): number[] {
  const totals =
    lines.length > 0
      ? lines.map((line) => line.byRound[0])
      : Array.from({ length: MOST_PAYOUT_ROWS }, (_, above) => Math.min(...minimumByRound) + above);
  return [...new Set(totals.map((total) => capped(total, cap)))].sort((a, b) => a - b);
}

function listInstants(rules: Rules, locale: Locale): InstantDescription[] {
  const times = rules.prices.instantMultiplier * rules.prices.stake;
  return rules.instant.map((rule) => {
    const { id } = rule;
    const { name = id, amount, paidBy, dealt, basis } = rule.source;
    return {
      id,
      name: inLocale(name, locale),
      amount: amount * times,
      paidBy,
      dealt,
      most: mostEarned(rule, rules),
      basis,
    };
  });
}

export function describePayments(
  rules: Rules,
  locale: Locale,
): Partial<RulesetDescription> &
  Pick<RulesetDescription, "stake" | "payout" | "payoutTable" | "instantPayments" | "needsFu" | "needsCause"> {
  const { prices } = rules;
  const { rate, tiers, counter, readyDeposit, draw, notReady, terminalDiscards, jokerless } = rules.source.payments;
  const staked = (amount = 0): number | undefined => (amount > 0 ? amount * prices.stake : undefined);
  return {
    stake: prices.stake,
    payout: rate,
    payoutTable: listTotals(rules).map((total) => priceTotal(total, prices, locale)),
    needsFu: prices.timesFu,
    tiers: tiers?.map(({ id, name = id, from }) => ({
      id,
      name: inLocale(name, locale),
      japanese: japaneseOf(name),
      from,
      payout: priceTotal(from, prices, locale),
    })),
    counter: staked(counter),
    readyDeposit: staked(readyDeposit),
    kitty: staked(draw),
    notReady: notReady === "best-wait" ? notReady : staked(notReady),
    par: prices.par && prices.par * prices.stake,
    terminalDiscards,
    needsCause: needsCause(rules),
    jokerless,
    instantPayments: listInstants(rules, locale),
  };
}
