import type { Payment, Settlement } from "../format/result.js";

/** Adds up payments, leaving out any of nothing. */
export function settlementOf(all: readonly Payment[]): Settlement {
  const payments: Payment[] = [];
  const net = { east: 0, south: 0, west: 0, north: 0 };
  for (const payment of all) {
    if (payment.amount === 0) continue;
    payments.push(payment);
    net[payment.from] -= payment.amount;
    net[payment.to] += payment.amount;
  }
  return { payments, net };
}
