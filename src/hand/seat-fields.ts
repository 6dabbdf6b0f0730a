// Readers for the fields that name seats.

import { badField, isLeftOut, readChoice, readList } from "../input/fields.js";
import { MOST_CHARACTERS } from "../input/limits.js";
import { plainName } from "../input/narrow.js";
import { quote } from "../input/wording.js";
import { EAST, NO_SEAT, type Seat, seatNamed, WINDS } from "../tiles/wind.js";

const WEST: Seat = 2;

/** `none` is a word that may stand in place of a seat, and gives `NO_SEAT`. */
export function readSeat(value: unknown, field: string, none?: string): Seat {
  if (none !== undefined && value === none) return NO_SEAT;
  const seat = typeof value === "string" && value.length <= MOST_CHARACTERS ? seatNamed(value) : NO_SEAT;
  if (seat !== NO_SEAT) return seat;
  const choices: readonly string[] = none === undefined ? WINDS : [none, ...WINDS];
  return seatNamed(readChoice(value, field, choices));
}

export function readSeatOrEast(value: unknown, field: string): Seat {
  return isLeftOut(value) ? EAST : readSeat(value, field);
}

/** The seat that the winning tile came from, or `NO_SEAT` for the wall. */
export function readFrom(value: unknown): Seat {
  const from = readSeat(value, "from", "wall");
  if (from === WEST && value !== "west" && typeof value === "string" && plainName(value) === "w") {
    badField("from", `from is ${quote(value)}, which could be west or wall. Write the whole word.`);
  }
  return from;
}

export function readLiable(value: unknown): Seat | undefined {
  return isLeftOut(value) ? undefined : readSeat(value, "liable", "nobody");
}

export function readSeats(value: unknown, field: string): Seat[] {
  return readList(value, field).map((entry) => readSeat(entry, field));
}

const NOBODY_OUT: readonly Seat[] = [];

export function readOut(value: unknown): readonly Seat[] {
  return isLeftOut(value) ? NOBODY_OUT : readSeats(value, "out");
}
