import type { Wind } from "./hand.js";

/** How a game ends and is ranked. Only `ledger` reads it. The stake multiplies its amounts, unless `placesOnly`. */
export interface GameRules {
  /** Each player's opening points; 0 unless given. */
  readonly points?: number;
  /** The round after which the game ends; north unless given. With `"none"` the rounds go on. */
  readonly lastRound?: Wind | "none";
  /** The game ends when somebody is below 0 points, and nobody declares ready without the points for the deposit. */
  readonly endsBelowZero?: boolean;
  /** The last dealer does not repeat while in first place, with the goal reached. */
  readonly dealerStops?: boolean;
  /** While nobody has so many points, the game goes on into one extra round. */
  readonly goal?: number;
  /** Who gets the deposits that are left when a game ends. Unless it is given, they wait for the next winner. */
  readonly leftover?: "leader" | "lost";
  /** The bonus of each place, first place first. A missing one is 0. */
  readonly places?: readonly number[];
  /** Taken off every score; the opening points unless given. First place collects the difference from everybody. */
  readonly returnPoints?: number;
  /** Of equals, the earlier among the players is ahead (`"seat"`), or they share a place, which is the default. */
  readonly ties?: "seat" | "shared";
  /** For each round from east, the order in which the first round's players sit, counted from 0. The first deals first. */
  readonly seating?: readonly (readonly number[])[];
  /** Points are rounded to the nearest multiple of this before they are scored. First place takes up the difference. */
  readonly roundTo?: number;
  /** A score is only the bonus of its place, in twelfths of a table point. */
  readonly placesOnly?: boolean;
  /** Taken off a player's score for each of their false wins. */
  readonly falseWin?: number;
}

/** The keys of a ruleset's `game` to replace. `null` removes one. */
export type GameChange = { readonly [Key in keyof GameRules]?: GameRules[Key] | null };
