// What each loser pays for a win.

import type { Rate, StreakPoints } from "../format/payments.js";
import type { Settlement } from "../format/result.js";
import type { Ruleset } from "../format/ruleset.js";
import { NO_SEAT, type Seat, WINDS } from "../tiles/wind.js";
import { compileRate, type Price } from "./rate.js";
import { newLedger, pay, settlementOf } from "./settlement.js";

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
  const ledger = newLedger();
  let soleAmount = 0;
  let soleExtra = 0;
  for (let payer = 0; payer < 4; payer++) {
    if (payer === seat) continue;
    const withDealer = dealerExtra && (payer === dealer || seat === dealer);
    const extra = withDealer ? dealerExtra.base + dealerExtra.perStreak * bill.dealerStreak : 0;
    const price = from === NO_SEAT ? prices.selfDraw : payer === from ? prices.discarder : prices.others;
    const amount = times * price(total + extra);
    if (solePayer === NO_SEAT) {
      pay(ledger, payer, seat, amount, from === NO_SEAT ? "self-draw" : payer === from ? "discard" : "share", extra);
    } else if (amount > 0) {
      soleAmount += amount;
      soleExtra += extra;
    }
  }
  pay(ledger, solePayer, seat, soleAmount, liable === NO_SEAT ? "discard" : "liability", soleExtra);
  const settlement = settlementOf(ledger);
  if (liable !== NO_SEAT) settlement.liable = WINDS[liable];
  return settlement;
}

/** What each seat loses to a win of this total, with no dealer's extra, liability or jokerless multiple. */
export function plainLosses(total: number, seat: Seat, from: Seat, prices: Prices): number[] {
  const { net } = settleBill(
    { total, seat, from, dealer: NO_SEAT, dealerStreak: 0, liable: NO_SEAT, jokerless: false },
    prices,
  );
  return WINDS.map((wind) => 0 - net[wind]);
}
