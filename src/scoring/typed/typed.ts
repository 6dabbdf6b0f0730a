// What a win with no tiles says besides its total or its ticks, and how it is paid.

import type { Rules } from "../../compile/rules.js";
import { namedLiable, type Table } from "../../hand/table.js";
import { badField, type Fields, isLeftOut, readFlag, readWhole } from "../../input/fields.js";
import { isExact } from "../../payments/settlement.js";
import { billFor, settleBill, type Worth } from "../../payments/win.js";
import { roundFu } from "../../selection/fu.js";
import type { Seat } from "../../tiles/wind.js";
import type { Settlement } from "../../types/result.js";
import { askForFu } from "./judge-fu.js";

export interface Typed {
  table: Table;
  from: Seat;
  /** As typed, and not yet rounded. */
  fu: number | undefined;
  jokerless: boolean;
}

export function readTyped(fields: Fields, table: Table, from: Seat): Typed {
  const fu = isLeftOut(fields.fu) ? undefined : readWhole(fields.fu, "fu");
  return { table, from, fu, jokerless: readFlag(fields.jokerless, "jokerless") };
}

/** Any fu will do, but a price that is made from them needs some. */
export function agreedFu({ fu }: Typed, total: number, { source, prices }: Rules): number | undefined {
  if (prices.timesFu && !fu && !prices.tierOf(total, 0)) askForFu(total);
  return fu !== undefined && source.fu ? roundFu(fu, source.fu) : undefined;
}

export function settleTyped(worth: Worth, { table, from }: Typed, { prices }: Rules): Settlement {
  const settlement = settleBill(billFor(worth, table, from, namedLiable(table), prices), prices);
  if (!isExact(settlement))
    badField("total", `A total of ${worth.total} takes the payments past the limit of 2^53. Check it, or set a cap.`);
  return settlement;
}
