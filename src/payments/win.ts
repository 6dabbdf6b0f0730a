// Who pays for a win: the dues, as liability moves them, then the counters and the deposits.

import type { Table } from "../hand/table.js";
import { NO_SEAT, othersThan, type Seat, WINDS } from "../tiles/wind.js";
import type { Settlement } from "../types/result.js";
import { heldToPar, listDues, type Priced, type Prices, paidAsOne } from "./prices.js";
import { settlementOf, type Transfer, transfer } from "./settlement.js";

/** A win, as far as the money goes. */
interface Bill extends Priced {
  total: number;
  multiplier: number;
  jokerless: boolean;
  counters: number;
  /** The sum that the winner collects from the table. */
  pot: number;
  /** Those who are liable, the latest feeder first. */
  liable: readonly Seat[];
  /** The part of the total that they answer for. */
  liableTotal: number;
}

/** What a hand is worth, as far as the money goes. */
export type Worth = Pick<Bill, "total" | "fu" | "multiplier" | "jokerless" | "liableTotal">;

export function potOf({ deposits, pot }: Table, { deposit, stake }: Prices): number {
  return pot + deposits * deposit * stake;
}

export function billFor(worth: Worth, table: Table, from: Seat, liable: readonly Seat[], prices: Prices): Bill {
  const { total, fu, multiplier, jokerless, liableTotal } = worth;
  const { seat, dealer, dealerStreak, counters, out, agreed } = table;
  const isDiscarders =
    prices.par !== undefined && from !== NO_SEAT && liable.length === 0 && table.liable === undefined;
  const pot = potOf(table, prices);
  return {
    total,
    fu,
    multiplier,
    jokerless,
    liableTotal,
    seat,
    from,
    dealer,
    dealerStreak,
    counters,
    out,
    agreed,
    pot,
    liable: isDiscarders ? [from] : liable,
  };
}

/** What does not divide is paid one each by the first. */
function splitAmong(payers: readonly Seat[], whole: Transfer): Transfer[] {
  const over = whole.amount % payers.length;
  const each = (whole.amount - over) / payers.length;
  return payers.map((payer, place) => ({ ...whole, from: payer, amount: each + (place < over ? 1 : 0) }));
}

function listLiableDues(bill: Bill, prices: Prices, times: number): Transfer[] {
  const { total, liableTotal, liable, seat, from } = bill;
  if (prices.par !== undefined) return heldToPar(listDues(total, bill, prices, times), liable[0], prices);
  const whole = paidAsOne(listDues(liableTotal, bill, prices, times), liable[0], seat, "liability");
  const usual = liableTotal < total ? listDues(total - liableTotal, bill, prices, times) : [];
  if (prices.halfLiability && from !== NO_SEAT && !liable.includes(from)) {
    const half = (whole.amount - (whole.amount % 2)) / 2;
    whole.amount -= half;
    const discard = usual.find((due) => due.from === from);
    if (discard) discard.amount += half;
    else usual.push(transfer(from, seat, half, "discard"));
  }
  return [...usual, ...splitAmong(liable, whole)];
}

function listCounters({ counters, liable, seat, from, out }: Bill, prices: Prices, times: number): Transfer[] {
  const amount = times * counters * (prices.counter ?? 0);
  const each = othersThan(seat, prices.players, out).map((payer) => transfer(payer, seat, amount, "counters"));
  const byDiscarder = from !== NO_SEAT && (liable.length === 0 || prices.discarderPaysCounters);
  const payers = byDiscarder ? [from] : liable;
  return payers.length === 0 ? each : splitAmong(payers, paidAsOne(each, payers[0], seat, "counters"));
}

export function settleBill(bill: Bill, prices: Prices): Settlement {
  const { total, liable, counters, pot } = bill;
  const times = prices.stake * bill.multiplier * (bill.jokerless ? prices.jokerless : 1);
  const dues = liable.length === 0 ? listDues(total, bill, prices, times) : listLiableDues(bill, prices, times);
  const settlement = settlementOf(
    counters === 0 ? dues : [...dues, ...listCounters(bill, prices, times)],
    pot === 0 ? undefined : [{ seat: bill.seat, amount: pot }],
  );
  if (liable.length > 0) settlement.liable = WINDS[liable[0]];
  const tier = prices.tierOf(total, bill.fu);
  if (tier) settlement.tier = tier.id;
  return settlement;
}
