import { type Seat, WINDS } from "../tiles/wind.js";
import type { Payment, Settlement } from "../types/result.js";

/** A payment between two seats, as the engine holds it. */
export interface Transfer {
  from: Seat;
  to: Seat;
  amount: number;
  kind: string;
  /** Points for the dealer that it includes. */
  dealerExtra: number;
}

/** What a seat collects from the table, or below zero puts on it. */
interface Deposit {
  seat: Seat;
  amount: number;
}

export function transfer(from: Seat, to: Seat, amount: number, kind: string, dealerExtra = 0): Transfer {
  return { from, to, amount, kind, dealerExtra };
}

export function transferOf({ from, to, amount, kind, dealerExtra }: Payment): Transfer {
  return transfer(WINDS.indexOf(from), WINDS.indexOf(to), amount, kind, dealerExtra);
}

/** A transfer of nothing is left out, and so is a pot with no deposit. */
export function settlementOf(transfers: readonly Transfer[], deposits?: readonly Deposit[]): Settlement {
  const payments: Payment[] = [];
  const balances = [0, 0, 0, 0];
  for (const { from, to, amount, kind, dealerExtra } of transfers) {
    if (amount === 0) continue;
    const payment: Payment = { from: WINDS[from], to: WINDS[to], amount, kind };
    if (dealerExtra > 0) payment.dealerExtra = dealerExtra;
    payments.push(payment);
    balances[from] -= amount;
    balances[to] += amount;
  }
  const settlement: Settlement = {
    payments,
    net: { east: balances[0], south: balances[1], west: balances[2], north: balances[3] },
  };
  for (const { seat, amount } of deposits ?? []) {
    if (amount === 0) continue;
    settlement.pot ??= [];
    settlement.pot.push({ seat: WINDS[seat], amount, kind: "deposit" });
    settlement.net[WINDS[seat]] += amount;
    settlement.net.table = (settlement.net.table ?? 0) - amount;
  }
  return settlement;
}

/** Whether every sum is still a whole number that can be trusted. */
export function isExact({ net }: Settlement): boolean {
  return Math.max(net.east, net.south, net.west, net.north) <= Number.MAX_SAFE_INTEGER;
}

export function paysTheSame({ net: a }: Settlement, { net: b }: Settlement): boolean {
  return WINDS.every((wind) => a[wind] === b[wind]);
}
