// What a win says of the table, whether it comes with tiles, ticks or a total.

import { type Fields, isLeftOut, readCount, readFlag } from "../input/fields.js";
import { NO_SEAT, type Seat } from "../tiles/wind.js";
import { readLiable, readOut, readSeat, readSeatOrEast } from "./seat-fields.js";

export interface Table {
  seat: Seat;
  /** East if it was not given, until `scoring/left-out.ts` has tried all four. */
  round: Seat;
  roundGiven: boolean;
  dealer: Seat;
  dealerStreak: number;
  /** The seats whose players have left this hand. They are empty, though they may have fed a meld. */
  out: readonly Seat[];
  counters: number;
  deposits: number;
  /** A sum that the winner collects from the table, where that is no whole number of deposits. */
  pot: number;
  /** `NO_SEAT` for nobody; undefined leaves it to the feeders. */
  liable: Seat | undefined;
  /**
   * The table pays it as written: nothing is added to it or judged, and it is priced as release 0.2.0 priced it. So no red
   * five is inferred, readings are ranked by their total, an indicator does not skip, a robbed pung may be all jokers, and
   * a ruleset may keep an old rule through `agreedDropsMissingShare` or the condition `agreed`.
   */
  agreed: boolean;
}

/** The fields of a caller's win that make a table, with `from`. */
export const TABLE_FIELDS = [
  "seat",
  "from",
  "round",
  "dealer",
  "dealerStreak",
  "liable",
  "counters",
  "deposits",
  "out",
] as const;

export function readTable(fields: Fields): Table {
  return {
    seat: readSeat(fields.seat, "seat"),
    round: readSeatOrEast(fields.round, "round"),
    roundGiven: !isLeftOut(fields.round),
    dealer: readSeatOrEast(fields.dealer, "dealer"),
    dealerStreak: readCount(fields.dealerStreak, "dealerStreak"),
    out: readOut(fields.out),
    counters: readCount(fields.counters, "counters"),
    deposits: readCount(fields.deposits, "deposits"),
    pot: 0,
    liable: readLiable(fields.liable),
    agreed: readFlag(fields.agreed, "agreed"),
  };
}

/** The player whom the table itself names as liable, if any. */
export function namedLiable({ liable = NO_SEAT }: Table): Seat[] {
  return liable === NO_SEAT ? [] : [liable];
}
