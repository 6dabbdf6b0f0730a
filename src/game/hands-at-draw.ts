// What the hands that did not win are worth when the wall runs out.

import type { Rules } from "../compile/rules.js";
import { notationOf, readHandAt } from "../hand/read.js";
import { checkSeated, checkStillIn } from "../hand/seats.js";
import type { Table } from "../hand/table.js";
import { badField, isLeftOut, readList, readObject, readWhole } from "../input/fields.js";
import { throwReason } from "../input/scoring-error.js";
import { listWaits } from "../progress/waits.js";
import { capped } from "../selection/select.js";
import { NO_SEAT, type Seat } from "../tiles/wind.js";

/** A hand that was shown when the wall ran out. */
export interface Shown {
  seat: Seat;
  ready: boolean;
  /** Where a ready hand is paid by its best wait: what the discarder of that tile would pay, with the stake. */
  worth: number;
}

/** The field that says whose a hand is, and how to read it. */
interface Owner {
  field: string;
  read: (value: unknown, field: string) => Seat;
}

const HELD_FIELDS: ReadonlySet<string> = new Set(["tiles", "melds", "bonus", "voidSuit"]);

function priceOf(total: number, multiplier: number, { prices }: Rules): number {
  return prices.discarder(total, 0) * multiplier * prices.stake;
}

function showTotal(typed: number, { seat, round }: Table, rules: Rules): Shown {
  const total = capped(typed, rules.cap);
  const ready = rules.prices.notReady !== "best-wait" || total >= capped(rules.minimumByRound[round], rules.cap);
  return { seat, ready, worth: priceOf(total, 1, rules) };
}

/** Where a wait is paid by its worth, it is scored as a discard with no event, and must be one that wins. */
function showTiles(hand: unknown, name: string, table: Table, rules: Rules): Shown {
  const fields = readObject(hand, "hand", HELD_FIELDS, `${name}.`);
  const waits = listWaits(readHandAt(table, NO_SEAT, fields, false, notationOf(rules.supply)), [], rules);
  if (rules.prices.notReady !== "best-wait") return { seat: table.seat, ready: waits.length > 0, worth: 0 };
  const worths = waits.flatMap(({ onDiscard }) => {
    if (onDiscard.valid) return [priceOf(onDiscard.total, onDiscard.multiplier ?? 1, rules)];
    const { reason } = onDiscard;
    return reason.code === "below-minimum" || reason.why === "discarded-joker" ? [] : throwReason(reason);
  });
  return { seat: table.seat, ready: worths.length > 0, worth: Math.max(0, ...worths) };
}

export function readShown(hands: unknown, owner: Owner, table: Omit<Table, "seat">, rules: Rules): Shown[] {
  const listed = new Set<Seat>();
  return readList(hands ?? [], "hands").map((entry, at) => {
    const name = `hands[${at}]`;
    const fields = readObject(entry, name, new Set([owner.field, "total", "hand"]), `${name}.`);
    const field = `${name}.${owner.field}`;
    const seat = owner.read(fields[owner.field], field);
    checkSeated(seat, field, rules.setup.seats);
    checkStillIn({ [field]: seat }, table.out, rules.setup.seats);
    if (listed.has(seat)) badField(field, "One player is listed twice in hands. List each once.");
    listed.add(seat);
    if (isLeftOut(fields.total) === isLeftOut(fields.hand))
      badField(name, `${name} needs either total or hand. Give one.`);
    return isLeftOut(fields.hand)
      ? showTotal(readWhole(fields.total, `${name}.total`), { ...table, seat }, rules)
      : showTiles(fields.hand, `${name}.hand`, { ...table, seat }, rules);
  });
}
