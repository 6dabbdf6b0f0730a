// How each rule book ends and ranks a game. A preset gives every key, so that nothing of Tenhou's stays behind.

import type { GameChange, GameRules } from "../../src/types/game-rules.js";

/** Online, a game ends below zero, and goes on until somebody has the goal. */
export function rankedGame(points: number, goal: number, places: number[]): GameRules {
  return {
    points,
    lastRound: "south",
    endsBelowZero: true,
    dealerStops: true,
    goal,
    leftover: "leader",
    places,
    returnPoints: goal,
    ties: "seat",
  };
}

/** In a tournament it lasts two rounds, whatever the points, and a false win comes off the score. */
export function tournamentGame(points: number, places: number[], falseWin: number): GameChange {
  return {
    points,
    endsBelowZero: null,
    dealerStops: null,
    goal: null,
    leftover: "leader",
    places,
    returnPoints: null,
    ties: null,
    falseWin,
  };
}

export function fifteenAndFive(): number[] {
  return [15_000, 5000, -5000, -15_000];
}
