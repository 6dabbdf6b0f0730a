// What each loser pays for a win.

import type { Rate, StreakPoints } from "../format/payments.js";
import type { Payment, Settlement } from "../format/result.js";
import type { Ruleset } from "../format/ruleset.js";
import { NO_SEAT, type Seat, WINDS } from "../tiles/wind.js";
import { compileRate, type Price } from "./rate.js";
import { settlementOf } from "./settlement.js";

/** Each price is one payer's, before the stake. */
export interface Prices {
  discarder: Price;
  others: Price;
  selfDraw: Price;
  discarderPaysAll: boolean;
  dealerExtra: StreakPoints | undefined;
  /** 1 where a hand with no joker pays no more. */
  jokerless: number;
  stake: number;
}

/** A win, as far as the money goes. */
export interface Bill {
  total: number;
  seat: Seat;
  from: Seat;
  /** `NO_SEAT` where no dealer's extra is to be paid. */
  dealer: Seat;
  dealerStreak: number;
  liable: Seat;
  jokerless: boolean;
}

export function compilePrices({ payments, stake = 1 }: Ruleset): Prices {
  const { shares, selfDrawBonus = 0, discarderPaysAll = false, dealerExtra, jokerless = 1 } = payments;
  const priceOf = (share: number | Rate, bonus = 0): Price => {
    const [rate, times] = typeof share === "number" ? [compileRate(payments.rate), share] : [compileRate(share), 1];
    return (total) => (times === 0 ? 0 : times * rate(total)) + bonus;
  };
  return {
    discarder: priceOf(shares.discarder),
    others: priceOf(shares.others),
    selfDraw: priceOf(shares.selfDraw, selfDrawBonus),
    discarderPaysAll,
    dealerExtra,
    jokerless,
    stake,
  };
}

export function settleBill(bill: Bill, prices: Prices): Settlement {
  const { total, seat, from, dealer, liable } = bill;
  const { dealerExtra } = prices;
  const times = bill.jokerless ? prices.stake * prices.jokerless : prices.stake;
  const solePayer = liable === NO_SEAT && prices.discarderPaysAll ? from : liable;
  const payments: Payment[] = [];
  for (let owing = 0; owing < 4; owing++) {
    if (owing === seat) continue;
    const extra =
      dealerExtra && (owing === dealer || seat === dealer)
        ? dealerExtra.base + dealerExtra.perStreak * bill.dealerStreak
        : 0;
    const price = from === NO_SEAT ? prices.selfDraw : owing === from ? prices.discarder : prices.others;
    const amount = times * price(total + extra);
    if (amount === 0) continue;
    if (solePayer === NO_SEAT || payments.length === 0) {
      const payer = solePayer === NO_SEAT ? owing : solePayer;
      const kind =
        liable !== NO_SEAT ? "liability" : from === NO_SEAT ? "self-draw" : payer === from ? "discard" : "share";
      payments.push({ from: WINDS[payer], to: WINDS[seat], amount, kind });
    } else {
      payments[0].amount += amount;
    }
    const payment = payments[payments.length - 1];
    if (extra > 0) payment.dealerExtra = (payment.dealerExtra ?? 0) + extra;
  }
  const settlement = settlementOf(payments);
  if (liable !== NO_SEAT) settlement.liable = WINDS[liable];
  return settlement;
}
