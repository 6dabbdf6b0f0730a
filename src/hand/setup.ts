// What checking a hand needs to know of a ruleset. `compile/setup.ts` works it out.

import type { WrittenMeld } from "../tiles/notation/written.js";
import { startsChow, type TileIndex } from "../tiles/tile.js";
import type { Circumstances } from "./features/circumstances.js";
import type { TileGroup } from "./group.js";

/** The tiles in play. */
export interface Supply {
  /** How many of each tile there are. */
  copies: readonly number[];
  /** What each tile that is written in a hand is in this game, or `NO_TILE` if there is no such tile. */
  readAs: readonly TileIndex[];
  /** The same for a tile that is written beside the hand. */
  bonusAs: readonly TileIndex[];
  /** Some suit tile or honour may be set aside. */
  extracts: boolean;
  redFives: boolean;
  indicators: boolean;
  voidSuit: boolean;
  /** Hands may write the dragons as a card prints them. */
  printedDragons: boolean;
}

/** Which melds there are. */
export interface MeldRule {
  /** The group that a meld of tiles in the set is, or the lowest that it could be. It throws `bad-meld` if there is none. */
  read: (meld: WrittenMeld, supply: Supply) => TileGroup;
  /** What a meld of so many tiles adds to the size of the hand. */
  counts: (tiles: number) => number;
  /** Kongs are declared, so that one of them can be the last. */
  hasKongs: boolean;
}

export interface Seats {
  players: number;
  anyDealer: boolean;
}

export interface Setup {
  handSize: number;
  supply: Supply;
  melds: MeldRule;
  seats: Seats;
  /** The events that are heeded. */
  events: Circumstances;
  flowerCanBeRobbed: boolean;
  /** A player's own discards are counted, and lock their waits. */
  locksAllWaits: boolean;
}

/** Whether the set has all three tiles of a chow that starts here. */
export function hasChowFrom(tile: TileIndex, { copies }: Supply): boolean {
  return startsChow(tile) && copies[tile] > 0 && copies[tile + 1] > 0 && copies[tile + 2] > 0;
}
