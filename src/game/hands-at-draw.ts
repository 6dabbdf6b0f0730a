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

/** For each seat that has a wait, the total of its best; undefined if none of them wins. */
export type BestWaits = ReadonlyMap<Seat, number | undefined>;

/** The field that says whose a hand is, and how to read it. */
interface Owner {
  field: string;
  read: (value: unknown, field: string) => Seat;
}

const HAND_FIELDS: ReadonlySet<string> = new Set(["tiles", "melds", "bonus", "voidSuit"]);

/** The total of each wait on a discard, with no event. */
function listWorths(hand: unknown, name: string, table: Table, rules: Rules): (number | undefined)[] {
  const fields = readObject(hand, "hand", HAND_FIELDS, `${name}.`);
  return listWaits(readHandAt(table, NO_SEAT, fields, false, notationOf(rules.supply)), [], rules).map(
    ({ onDiscard }) => {
      if (!onDiscard.valid && onDiscard.reason.code !== "below-minimum") throwReason(onDiscard.reason);
      return onDiscard.valid ? onDiscard.total : undefined;
    },
  );
}

export function readBestWaits(hands: unknown, owner: Owner, table: Omit<Table, "seat">, rules: Rules): BestWaits {
  const best = new Map<Seat, number | undefined>();
  const listed: Seat[] = [];
  readList(hands ?? [], "hands").forEach((entry, at) => {
    const name = `hands[${at}]`;
    const fields = readObject(entry, name, new Set([owner.field, "total", "hand"]), `${name}.`);
    const field = `${name}.${owner.field}`;
    const seat = owner.read(fields[owner.field], field);
    checkSeated(seat, field, rules.setup.seats);
    checkStillIn({ [field]: seat }, table.out, rules.setup.seats);
    if (listed.includes(seat)) badField(field, "One player is listed twice in hands. List each once.");
    if (isLeftOut(fields.total) === isLeftOut(fields.hand))
      badField(name, `${name} needs either total or hand. Give one.`);
    listed.push(seat);
    const worths = isLeftOut(fields.hand)
      ? [capped(readWhole(fields.total, `${name}.total`), rules.cap)]
      : listWorths(fields.hand, `${name}.hand`, { ...table, seat }, rules);
    const totals = worths.filter((total) => total !== undefined);
    if (worths.length > 0) best.set(seat, totals.length > 0 ? Math.max(...totals) : undefined);
  });
  return best;
}
