// Whether the seats that a call names could be those at this table.

import { refuse } from "../input/scoring-error.js";
import { EAST, type Seat, WINDS } from "../tiles/wind.js";
import type { Why } from "../types/reason.js";
import type { Seats } from "./setup.js";

/** `why` names the cause for programs, and for `explain`. */
export function impossible(field: string, why: Why<"impossible-context">, message: string): never {
  return refuse("impossible-context", message, { field, why });
}

/** The wall and nobody pass, since they are no seat. */
export function checkSeated(seat: Seat | undefined, field: string, { players }: Seats): void {
  if (seat !== undefined && seat >= players) {
    impossible(
      field,
      "empty-seat",
      `${field} names ${WINDS[seat]}, an empty seat at a table of ${players}. Name one of ${WINDS.slice(0, players).join(", ")}.`,
    );
  }
}

export function checkOtherSeat(other: Seat | undefined, seat: Seat, field: string, seats: Seats): void {
  checkSeated(other, field, seats);
  if (other === seat) impossible(field, "own-seat", `${field} names the player themselves. Name another.`);
}

export function checkDealer(dealer: Seat, seats: Seats): void {
  if (dealer !== EAST && !seats.anyDealer) {
    impossible(
      "dealer",
      "dealer-sits-east",
      "Under these rules the dealer always sits east. Leave dealer out, and give this hand's seat winds.",
    );
  }
  checkSeated(dealer, "dealer", seats);
}

/** The seats of one win. */
export function checkParties(
  { seat, liable, dealer }: { seat: Seat; liable: Seat | undefined; dealer: Seat },
  from: Seat,
  seats: Seats,
): void {
  checkSeated(seat, "seat", seats);
  checkOtherSeat(from, seat, "from", seats);
  checkOtherSeat(liable, seat, "liable", seats);
  checkDealer(dealer, seats);
}
