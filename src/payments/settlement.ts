import type { Payment, Settlement } from "../format/result.js";
import { type Seat, WINDS } from "../tiles/wind.js";

/** Collects payments and keeps each seat's balance. */
export interface Ledger {
  payments: Payment[];
  balances: number[];
}

export function newLedger(): Ledger {
  return { payments: [], balances: [0, 0, 0, 0] };
}

/** A payment of nothing is left out. */
export function pay(
  { payments, balances }: Ledger,
  from: Seat,
  to: Seat,
  amount: number,
  kind: string,
  dealerExtra = 0,
): void {
  if (amount === 0) return;
  const payment: Payment = { from: WINDS[from], to: WINDS[to], amount, kind };
  if (dealerExtra > 0) payment.dealerExtra = dealerExtra;
  payments.push(payment);
  balances[from] -= amount;
  balances[to] += amount;
}

export function settlementOf({ payments, balances }: Ledger): Settlement {
  return { payments, net: { east: balances[0], south: balances[1], west: balances[2], north: balances[3] } };
}
