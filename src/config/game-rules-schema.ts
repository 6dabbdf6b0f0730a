// The key `game` of a ruleset.

import { isOrderOf, WINDS } from "../tiles/wind.js";
import type { GameRules } from "../types/game-rules.js";
import type { Ruleset } from "../types/ruleset.js";
import { type Fault, faultsAt } from "./faults.js";
import { flag, type Keys, list, oneOf, optional, whole } from "./schema-parts.js";

/** Those past the last player are unused. */
const MOST_PLACES = 10;

export function gameKeys(): Keys<GameRules> {
  return {
    points: optional(whole()),
    lastRound: optional(oneOf([...WINDS, "none"])),
    endsBelowZero: optional(flag()),
    dealerStops: optional(flag()),
    goal: optional(whole()),
    leftover: optional(oneOf(["leader", "lost"])),
    places: optional(list(whole(Number.MIN_SAFE_INTEGER), 0, MOST_PLACES)),
    returnPoints: optional(whole()),
    ties: optional(oneOf(["seat", "shared"])),
    seating: optional(list(list(whole(0, WINDS.length - 1)), 1, WINDS.length)),
    roundTo: optional(whole(1)),
    placesOnly: optional(flag()),
    falseWin: optional(whole()),
  };
}

export function gameFaults({ game = {}, play, stake = 1 }: Ruleset): Fault[] {
  const players = play?.players ?? WINDS.length;
  const { seating = [], places = [], points = 0, returnPoints = 0, goal = 0, roundTo = 0, falseWin = 0 } = game;
  const largest = Math.max(points, returnPoints, goal, roundTo, falseWin, ...places.map(Math.abs));
  return [
    ...seating.flatMap((order, round) =>
      faultsAt(
        ["game", "seating", round],
        [
          !isOrderOf(order, players),
          `This seating is no order of the ${players} players. Give each of 0 to ${players - 1} once.`,
        ],
      ),
    ),
    ...faultsAt(
      ["game"],
      [
        !Number.isSafeInteger(largest * stake * players),
        "A score could pass the limit of 2^53. Lower the amounts or the stake.",
      ],
    ),
  ];
}
