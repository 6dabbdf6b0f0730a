import { limitOf } from "../compile/patterns.js";
import type { Rules } from "../compile/rules.js";
import { rulesOf } from "../compile/rules-of.js";
import { readFrom, readOut, readSeat } from "../hand/seat-fields.js";
import { checkParties } from "../hand/seats.js";
import { askFor, isLeftOut, readChoice, readObject } from "../input/fields.js";
import { plainDues } from "../payments/prices.js";
import { settlementOf, type Transfer, transfer } from "../payments/settlement.js";
import { EAST, NO_SEAT, othersThan, type Seat } from "../tiles/wind.js";
import type { FalseWinCause } from "../types/game.js";
import type { Wind } from "../types/hand.js";
import type { Settlement } from "../types/result.js";
import type { Ruleset } from "../types/ruleset.js";

/** A win that was declared and turned out to be none. */
export interface FalseWin {
  /** The player who declared it. */
  seat: Wind;
  /** Where the tile came from. */
  from: "wall" | Wind;
  /** Why it was none. It is asked for where the penalties differ. */
  cause?: FalseWinCause;
  /** The seats whose players have left this hand. */
  out?: readonly Wind[];
}

export interface Declared {
  seat: Seat;
  from: Seat;
  cause: FalseWinCause | undefined;
  out: readonly Seat[];
  agreed: boolean;
}

export const FALSE_WIN_CAUSES: readonly FalseWinCause[] = ["below-minimum", "not-a-winning-hand"];
const FIELDS: ReadonlySet<string> = new Set(["seat", "from", "cause", "out"]);

export function readCause(value: unknown): FalseWinCause | undefined {
  return isLeftOut(value) ? undefined : readChoice(value, "cause", FALSE_WIN_CAUSES);
}

export function needsCause({ prices: { falseWin: rule } }: Rules): boolean {
  return "amount" in rule && (rule.notAWinningHand ?? rule.amount) !== rule.amount;
}

/** What the offender owes each other player. */
function listPenalties(
  { seat, from, cause, out, agreed }: Declared,
  rules: Rules,
): Pick<Transfer, "from" | "amount">[] {
  const { prices, source } = rules;
  const rule = prices.falseWin;
  if ("total" in rule) {
    const total = rule.total === "limit" ? limitOf(source) : rule.total;
    return plainDues(total, seat, rule.as === "declared" ? from : NO_SEAT, prices, { agreed, out });
  }
  const { amount, notAWinningHand = amount } = rule;
  if (cause === undefined && !agreed && needsCause(rules))
    askFor("cause", `cause is missing, and the penalty depends on it. Give ${FALSE_WIN_CAUSES.join(" or ")}.`);
  const each = (cause === "not-a-winning-hand" ? notAWinningHand : amount) * prices.stake;
  return othersThan(seat, prices.players, out).map((other) => ({ from: other, amount: each }));
}

export function listFalseWinDues(declared: Declared, rules: Rules): Transfer[] {
  const { seat, from, out } = declared;
  checkParties({ seat, liable: undefined, dealer: EAST, out }, from, rules.setup.seats);
  return listPenalties(declared, rules).map((due) => transfer(seat, due.from, due.amount, "false-win"));
}

/** The penalty for declaring a win that is none. */
export function falseWin(declared: FalseWin, ruleset: Ruleset): Settlement {
  const rules = rulesOf(ruleset);
  const { seat, from, cause, out } = readObject(declared, "win", FIELDS);
  const read = {
    seat: readSeat(seat, "seat"),
    from: readFrom(from),
    cause: readCause(cause),
    out: readOut(out),
    agreed: false,
  };
  return settlementOf(listFalseWinDues(read, rules));
}
