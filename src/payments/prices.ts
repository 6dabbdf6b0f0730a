// Pricing: from a total, and a second sum where there is one, to what each loser owes.

import { namedAs } from "../data/names.js";
import { roundUp } from "../selection/fu.js";
import { EAST, isEmptySeat, NO_SEAT, type Seat, WINDS } from "../tiles/wind.js";
import type { Rate, Tier } from "../types/payments.js";
import type { Ruleset } from "../types/ruleset.js";
import type { Named } from "../types/text.js";
import { compileRate } from "./rate.js";
import { type Transfer, transfer } from "./settlement.js";
import { type Terms, termsOf } from "./terms.js";

/** One payer's share, before the dealer's multiple, rounding and the stake. */
export type Price = (total: number, fu: number) => number;

interface CompiledTier extends Omit<Tier, "name"> {
  named: Named;
}

/** The terms, with what is worked out from them. Every amount is before the stake. */
export interface Prices extends Terms {
  players: number;
  discarder: Price;
  others: Price;
  selfDraw: Price;
  tierOf: (total: number, fu: number) => CompiledTier | undefined;
  /** What one deposit of either kind is, or 0. */
  deposit: number;
  stake: number;
}

/** What a price depends on. */
export interface Priced {
  fu: number;
  seat: Seat;
  from: Seat;
  dealer: Seat;
  dealerStreak: number;
  out: readonly Seat[];
  agreed: boolean;
}

export function compilePrices({ payments, play, stake = 1 }: Ruleset): Prices {
  const terms = termsOf(payments);
  const { shares, timesFu } = terms;
  const plainRate = (rate: Rate): Price => {
    const byTotal = compileRate(rate);
    return timesFu ? (total, fu) => byTotal(total) * fu : byTotal;
  };
  const usual = plainRate(terms.rate);
  const tiers = terms.tiers.map(
    ({ id, name, from, fromRate, rate }): CompiledTier => ({ id, from, fromRate, rate, named: namedAs(id, name) }),
  );
  const tierOf: Prices["tierOf"] = (total, fu) => {
    let reached: CompiledTier | undefined;
    for (const tier of tiers) {
      if (total < tier.from && (tier.fromRate === undefined || usual(total, fu) < tier.fromRate)) break;
      reached = tier;
    }
    return reached;
  };
  const priceOf = (share: number | Rate): Price => {
    if (typeof share !== "number") return plainRate(share);
    return share === 0 ? () => 0 : (total, fu) => share * (tierOf(total, fu)?.rate ?? usual(total, fu));
  };
  return {
    ...terms,
    players: play?.players ?? 4,
    discarder: priceOf(shares.discarder),
    others: priceOf(shares.others),
    selfDraw: priceOf(shares.selfDraw),
    tierOf,
    deposit: terms.readyDeposit ?? terms.draw,
    stake,
  };
}

/** One transfer from this payer in place of these. */
export function paidAsOne(dues: readonly Transfer[], payer: Seat, to: Seat, kind: string): Transfer {
  const joint = transfer(payer, to, 0, kind);
  for (const { amount, dealerExtra } of dues) {
    joint.amount += amount;
    if (amount > 0) joint.dealerExtra += dealerExtra;
  }
  return joint;
}

/** What each payer adds for the empty seats. */
function partOfMissing(missing: readonly Transfer[], payers: number, { roundUpTo }: Prices): number {
  const sum = missing.reduce((all, { amount }) => all + roundUp(amount, roundUpTo), 0);
  return roundUp(Math.ceil(sum / payers), roundUpTo);
}

/** What each loser owes for a total when nobody is liable. `times` multiplies each amount once it is rounded. */
export function listDues(
  total: number,
  { fu, seat, from, dealer, dealerStreak, out, agreed }: Priced,
  prices: Prices,
  times: number,
): Transfer[] {
  const { dealerExtra } = prices;
  const missingShare = agreed && prices.agreedDropsMissingShare ? undefined : prices.missingShare;
  const paysForAll = from !== NO_SEAT && prices.discarderPaysAll;
  const countsEmptySeats = paysForAll ? missingShare !== undefined : from === NO_SEAT && missingShare === "split";
  const shares: Transfer[] = [];
  const missing: Transfer[] = [];
  for (let payer = 0; payer < WINDS.length; payer++) {
    const isEmpty = isEmptySeat(payer, prices.players, out);
    if (payer === seat || (isEmpty && !countsEmptySeats)) continue;
    const withDealer = payer === dealer || seat === dealer;
    const extra = withDealer && dealerExtra ? dealerExtra.base + dealerExtra.perStreak * dealerStreak : 0;
    const price = from === NO_SEAT ? prices.selfDraw : payer === from ? prices.discarder : prices.others;
    const amount = price(total + extra, fu) * (withDealer ? prices.dealerTimes : 1);
    if (from === NO_SEAT)
      (isEmpty ? missing : shares).push(transfer(payer, seat, amount + prices.selfDrawBonus, "self-draw", extra));
    else shares.push(transfer(payer, seat, amount, payer === from ? "discard" : "share", extra));
  }
  const dues = paysForAll ? [paidAsOne(shares, from, seat, "discard")] : shares;
  const part = missing.length > 0 ? partOfMissing(missing, dues.length, prices) : 0;
  for (const due of dues) due.amount = times * (roundUp(due.amount, prices.roundUpTo) + part);
  return dues;
}

/** The liable player takes over what each other loser owes above the par. */
export function heldToPar(dues: readonly Transfer[], liable: Seat, { par = Infinity, stake }: Prices): Transfer[] {
  const over = ({ from, amount }: Transfer): number => (from === liable ? 0 : Math.max(0, amount - par * stake));
  const takenOver = dues.reduce((sum, due) => sum + over(due), 0);
  return dues.map((due) =>
    due.from === liable && takenOver > 0
      ? { ...due, amount: due.amount + takenOver, kind: due.kind === "discard" ? due.kind : "liability" }
      : { ...due, amount: due.amount - over(due) },
  );
}

/** The dues for a bare total, with the stake. East deals, and there is no dealer's extra or other multiple. */
export function plainDues(
  total: number,
  seat: Seat,
  from: Seat,
  prices: Prices,
  { fu = 0, agreed = false, out = [] }: Partial<Pick<Priced, "fu" | "agreed" | "out">> = {},
): Transfer[] {
  const priced = { fu, seat, from, dealer: EAST, dealerStreak: 0, out, agreed };
  const dues = listDues(total, priced, { ...prices, dealerExtra: undefined }, prices.stake);
  return from === NO_SEAT ? dues : heldToPar(dues, from, prices);
}
