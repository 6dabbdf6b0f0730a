import { limitOf } from "../compile/patterns.js";
import type { Rules } from "../compile/rules.js";
import { rulesOf } from "../compile/rules-of.js";
import type { Wind } from "../format/hand.js";
import type { Settlement } from "../format/result.js";
import type { Ruleset } from "../format/ruleset.js";
import { readFrom, readObject, readSeat } from "../hand/fields.js";
import { checkParties } from "../hand/seats.js";
import { plainDues } from "../payments/prices.js";
import { settlementOf, transfer } from "../payments/settlement.js";
import { EAST, NO_SEAT, othersThan } from "../tiles/wind.js";

/** A win that was declared and turned out to be none. */
export interface FalseWin {
  /** The player who declared it. */
  seat: Wind;
  /** Where the tile came from. */
  from: "wall" | Wind;
}

const FIELDS: ReadonlySet<string> = new Set(["seat", "from"]);

export function falseWinUnder(declared: FalseWin, rules: Rules): Settlement {
  const { prices, setup, source } = rules;
  const fields = readObject(declared, "win", FIELDS);
  const seat = readSeat(fields.seat, "seat");
  const from = readFrom(fields.from);
  checkParties({ seat, liable: undefined, dealer: EAST }, from, setup.seats);
  const rule = source.payments.falseWin ?? { amount: 0 };
  const dues =
    "amount" in rule
      ? othersThan(seat, prices.players).map((other) => ({ from: other, amount: rule.amount * prices.stake }))
      : plainDues(
          rule.total === "limit" ? limitOf(source) : rule.total,
          seat,
          rule.as === "declared" ? from : NO_SEAT,
          prices,
        );
  return settlementOf(dues.map((due) => transfer(seat, due.from, due.amount, "false-win")));
}

/** The penalty for declaring a win that is none. */
export function falseWin(declared: FalseWin, ruleset: Ruleset): Settlement {
  return falseWinUnder(declared, rulesOf(ruleset));
}
