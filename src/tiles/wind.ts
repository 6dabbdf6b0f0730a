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

/** The player whose turn comes just before this one's. */
export function leftOf(seat: Seat, players: number): Seat {
  return (seat + players - 1) % players;
}

export function listSeats(players: number): Seat[] {
  return [0, 1, 2, 3].slice(0, players);
}

export function othersThan(seat: Seat, players: number): Seat[] {
  return listSeats(players).filter((other) => other !== seat);
}

/** Whether these are all the seats, each once. */
export function isOrderOf(seats: readonly Seat[], players: number): boolean {
  return seats.length === players && listSeats(players).every((seat) => seats.includes(seat));
}
