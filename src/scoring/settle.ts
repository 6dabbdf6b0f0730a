// Money that changes hands without a hand being scored.

import type { Hand, Wind } from "../format/hand.js";
import type { Settlement } from "../format/result.js";
import type { Ruleset } from "../format/ruleset.js";
import { checkDealer, checkOtherSeat } from "../hand/context.js";
import {
  badField,
  readFlag,
  readFrom,
  readLiable,
  readObject,
  readSeat,
  readSeatOrEast,
  readStreak,
  readWhole,
} from "../hand/fields.js";
import { limitOf } from "../patterns/rows.js";
import { capped } from "../patterns/tally.js";
import { newLedger, pay, settlementOf } from "../payments/settlement.js";
import { plainLosses, settleBill } from "../payments/shares.js";
import { NO_SEAT, othersThan, WINDS } from "../tiles/wind.js";
import { rulesOf } from "./rules-of.js";

/** A win that is known only by its total. */
export interface TypedWin extends Pick<Hand, "seat" | "from" | "round" | "dealer" | "dealerStreak" | "liable"> {
  /** What `score` reports as `total`. */
  total: number;
  /** What `score` reports as `jokerless`. */
  jokerless?: boolean;
}

/** A win that was declared and turned out to be none. */
export interface FalseWin {
  /** The player who declared it. */
  seat: Wind;
  /** Where the tile came from. */
  from: "wall" | Wind;
}

const TYPED_WIN_FIELDS: ReadonlySet<string> = new Set(
  "total seat from round dealer dealerStreak liable jokerless".split(" "),
);
const FALSE_WIN_FIELDS: ReadonlySet<string> = new Set(["seat", "from"]);

/** The payments for a total typed in without tiles. It applies the cap and does not judge the minimum. */
export function settle(win: TypedWin, ruleset: Ruleset): Settlement {
  const { cap, prices, equipment } = rulesOf(ruleset);
  const fields = readObject(win, "win", TYPED_WIN_FIELDS);
  const bill = {
    total: capped(readWhole(fields.total, "total"), cap),
    seat: readSeat(fields.seat, "seat"),
    from: readFrom(fields.from),
    dealer: readSeatOrEast(fields.dealer, "dealer"),
    dealerStreak: readStreak(fields.dealerStreak),
    liable: readLiable(fields.liable) ?? NO_SEAT,
    jokerless: readFlag(fields.jokerless, "jokerless"),
  };
  readSeatOrEast(fields.round, "round");
  checkOtherSeat(bill.from, bill.seat, "from");
  checkOtherSeat(bill.liable, bill.seat, "liable");
  checkDealer(bill.dealer, equipment);
  const settlement = settleBill(bill, prices);
  if (!Number.isSafeInteger(settlement.net[WINDS[bill.seat]])) {
    badField("total", `A total of ${bill.total} takes the payments past the limit of 2^53. Check it, or set a cap.`);
  }
  return settlement;
}

/** The penalty for declaring a win that is none. */
export function falseWin(declared: FalseWin, ruleset: Ruleset): Settlement {
  const { prices } = rulesOf(ruleset);
  const fields = readObject(declared, "win", FALSE_WIN_FIELDS);
  const seat = readSeat(fields.seat, "seat");
  const from = readFrom(fields.from);
  checkOtherSeat(from, seat, "from");
  const rule = ruleset.payments.falseWin ?? { amount: 0 };
  const owed =
    "amount" in rule
      ? WINDS.map(() => rule.amount * prices.stake)
      : plainLosses(
          rule.total === "limit" ? limitOf(ruleset) : rule.total,
          seat,
          rule.as === "declared" ? from : NO_SEAT,
          prices,
        );
  const ledger = newLedger();
  for (const other of othersThan(seat)) pay(ledger, seat, other, owed[other], "false-win");
  return settlementOf(ledger);
}
