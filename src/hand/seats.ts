// Whether the seats that a call names could be those at this table.

import { refuse } from "../input/scoring-error.js";
import { EAST, listSeats, type Seat, WINDS } from "../tiles/wind.js";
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

export function checkOut(out: readonly Seat[], seats: Seats): void {
  for (const seat of out) checkSeated(seat, "out", seats);
  if (listSeats(seats.players, out).length < 2)
    impossible("out", "out-of-hand", "out leaves fewer than two players, and by then the hand is over.");
}

/** `named` are seats by the field that names them. */
export function checkStillIn(
  named: Readonly<Record<string, Seat | undefined>>,
  out: readonly Seat[],
  seats: Seats,
): void {
  checkOut(out, seats);
  for (const [field, seat] of Object.entries(named)) {
    if (seat !== undefined && out.includes(seat))
      impossible(field, "out-of-hand", `${field} names a player who is out of this hand. Name one who is still in.`);
  }
}

/** The seats of one win. */
export function checkParties(
  { seat, liable, dealer, out }: { seat: Seat; liable: Seat | undefined; dealer: Seat; out: readonly Seat[] },
  from: Seat,
  seats: Seats,
): void {
  checkSeated(seat, "seat", seats);
  checkOtherSeat(from, seat, "from", seats);
  checkOtherSeat(liable, seat, "liable", seats);
  checkDealer(dealer, seats);
  if (out.length > 0) checkStillIn({ seat, from, liable }, out, seats);
}
