import { plainName } from "../input/narrow.js";
import type { Wind } from "../types/hand.js";

/** A wind as its place in turn order, 0 for east. */
export type Seat = number;

export const EAST = 0;
export const NORTH = 3;
/** The wall as the source of a tile; also nobody, as a feeder or as the liable player. */
export const NO_SEAT = -1;

export const WINDS: readonly Wind[] = ["east", "south", "west", "north"];

const SPELLINGS: readonly RegExp[] = ["e|east|東|东", "s|south|南", "w|west|西", "n|north|北"].map(
  (names) => new RegExp(`^(${names})( wind|風|风)?$`),
);

/** The seat that this text names, or `NO_SEAT`. */
export function seatNamed(text: string): Seat {
  for (let seat = 0; seat < 4; seat++) if (text === WINDS[seat]) return seat;
  const name = plainName(text);
  return SPELLINGS.findIndex((spelling) => spelling.test(name));
}

/** A seat is empty if nobody sat there, or if its player is out of this hand. */
export function isEmptySeat(seat: Seat, players: number, out: readonly Seat[] = []): boolean {
  return seat >= players || out.includes(seat);
}

export function listSeats(players: number, out?: readonly Seat[]): Seat[] {
  return [0, 1, 2, 3].filter((seat) => !isEmptySeat(seat, players, out));
}

export function othersThan(seat: Seat, players: number, out?: readonly Seat[]): Seat[] {
  return listSeats(players, out).filter((other) => other !== seat);
}

/** The player whose turn comes just before this one's. */
export function leftOf(seat: Seat, players: number, out: readonly Seat[] = []): Seat {
  let left = (seat + players - 1) % players;
  while (left !== seat && out.includes(left)) left = (left + players - 1) % players;
  return left;
}

/** How many turns after `from` this seat plays. */
export function turnsAfter(from: Seat, seat: Seat): number {
  return (seat - from + WINDS.length) % WINDS.length;
}

/** Whether these are all the seats, each once. */
export function isOrderOf(seats: readonly Seat[], players: number): boolean {
  return seats.length === players && listSeats(players).every((seat) => seats.includes(seat));
}
