// One instant payment that is known only by its kind.

import type { Rules } from "../compile/rules.js";
import { namedAs } from "../data/names.js";
import { readOut, readSeat } from "../hand/seat-fields.js";
import { checkOtherSeat, checkSeated, checkStillIn } from "../hand/seats.js";
import {
  askFor,
  badField,
  type Fields,
  isLeftOut,
  readFlag,
  readObject,
  readText,
  readWhole,
} from "../input/fields.js";
import { MOST_TIMES } from "../input/limits.js";
import { nearestName, quote, unknownAmong } from "../input/wording.js";
import { type CompiledInstant, owedFor } from "../payments/instant.js";
import { isExact, settlementOf, transfer } from "../payments/settlement.js";
import { NO_SEAT, othersThan, type Seat } from "../tiles/wind.js";
import type { Wind } from "../types/hand.js";
import type { Settlement } from "../types/result.js";
import { checkEarned, type Earned } from "./instant-bounds.js";

/** One instant payment, with no tiles. */
export interface InstantByKind {
  /** The player who is paid. */
  seat: Wind;
  /** The id of one of the instant payments that `describeRuleset` lists, such as `concealed-kong`. */
  kind: string;
  /** How many times, up to 99; 1 unless given. */
  count?: number;
  /** The feeder, where the rule charges one. */
  from?: Wind;
  /** The tiles were in the hand as dealt. */
  dealt?: boolean;
  /** The seats whose players have left this hand. */
  out?: readonly Wind[];
  /** The table pays this as written, though no hand could hold so many. */
  agreed?: boolean;
}

interface Instant extends Earned {
  seat: Seat;
  feeder: Seat;
  out: readonly Seat[];
  dealt: boolean;
  agreed: boolean;
}

const FIELDS: ReadonlySet<string> = new Set(["seat", "kind", "count", "from", "dealt", "out", "agreed"]);

function readKind(value: unknown, { instant }: Rules): CompiledInstant {
  const kind = readText(value, "kind", "the id of an instant payment");
  const rule = instant.find(({ id }) => id === kind);
  if (rule) return rule;
  const ids = instant.map(({ id }) => id);
  const message = unknownAmong("instant payment", kind, ids);
  return badField("kind", ids.length > 0 ? message : `${message} These rules have none.`, nearestName(kind, ids));
}

/** `explain` sees no ruleset, so a settlement carries the names of its instant payments. */
export function withKindNames(settlement: Settlement, { instant }: Rules): Settlement {
  const paid = instant.filter(({ id }) => settlement.payments.some(({ kind }) => kind === id));
  return paid.length === 0
    ? settlement
    : { ...settlement, kindNames: paid.map(({ id, source }) => namedAs(id, source.name)) };
}

export function readInstant(fields: Fields, seat: Seat, feeder: Seat, out: readonly Seat[], rules: Rules): Instant {
  const rule = readKind(fields.kind, rules);
  const count = isLeftOut(fields.count) ? 1 : readWhole(fields.count, "count", 0, MOST_TIMES);
  return {
    rule,
    count,
    seat,
    feeder,
    out,
    dealt: readFlag(fields.dealt, "dealt"),
    agreed: readFlag(fields.agreed, "agreed"),
  };
}

/** `before` is what the player has already earned in this hand. */
export function settleInstant(instant: Instant, before: readonly Earned[], rules: Rules): Settlement {
  const { rule, count, seat, feeder, out, dealt, agreed } = instant;
  const { seats } = rules.setup;
  if (rule.source.paidBy && feeder === NO_SEAT)
    askFor("from", `from is missing, and ${quote(rule.id)} is paid by its feeder. Name the feeder.`);
  checkSeated(seat, "seat", seats);
  checkOtherSeat(feeder, seat, "from", seats);
  checkStillIn({ seat, from: feeder }, out, seats);
  if (!agreed) checkEarned(instant, before, rules);
  const times = rules.prices.instantMultiplier * rules.prices.stake;
  const owed = owedFor(rule.source, count, dealt, othersThan(seat, seats.players, out), feeder);
  const settlement = settlementOf(owed.map((amount, payer) => transfer(payer, seat, amount * times, rule.id)));
  if (!isExact(settlement)) badField("count", `A count of ${count} takes the payments past the limit of 2^53.`);
  return withKindNames(settlement, rules);
}

export function payByKind(payment: unknown, rules: Rules): Settlement {
  const fields = readObject(payment, "payment", FIELDS);
  const seat = readSeat(fields.seat, "seat");
  const feeder = isLeftOut(fields.from) ? NO_SEAT : readSeat(fields.from, "from");
  return settleInstant(readInstant(fields, seat, feeder, readOut(fields.out), rules), [], rules);
}
