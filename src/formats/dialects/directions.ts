// Feeders as a player sees them: on the left, opposite or on the right.

import { checkOtherSeat } from "../../hand/seats.js";
import type { WrittenMeld } from "../../tiles/notation/written.js";
import { leftOf, NO_SEAT, type Seat } from "../../tiles/wind.js";

/** Whose hand it is, or `NO_SEAT`, and at how large a table. */
export interface Sitting {
  seat: Seat;
  players: number;
}

export const LEFT = 0;
export const NO_DIRECTION = -1;
const OPPOSITE = 1;

/** The seats on the left, opposite and on the right. */
function seatsAround({ seat, players }: Sitting): Seat[] {
  return [leftOf(seat, players), players === 4 ? (seat + 2) % 4 : NO_SEAT, (seat + 1) % players];
}

/** Sets the feeder if the player's own seat is known, or returns what is wrong. */
export function feedFrom(meld: WrittenMeld, direction: number, sitting: Sitting): string | undefined {
  if (direction === OPPOSITE && sitting.players < 4)
    return "names the player opposite, and a table of three has none. Name the left or the right";
  if (sitting.seat !== NO_SEAT) meld.feeder = seatsAround(sitting)[direction];
  return undefined;
}

export function directionOf({ feeder }: WrittenMeld, sitting: Sitting, field: string): number {
  if (feeder === NO_SEAT || sitting.seat === NO_SEAT) return NO_DIRECTION;
  checkOtherSeat(feeder, sitting.seat, `${field}.from`, { players: sitting.players, anyDealer: true });
  return seatsAround(sitting).indexOf(feeder);
}
