import { expect } from "vitest";
import { type Ruleset, ScoringError, score } from "../../src/index.js";

/** South wins on west's discard in the east round, unless `more` says otherwise. */
export const hand = (tiles, winningTile, more = {}) => ({
  tiles,
  winningTile,
  from: "west",
  seat: "south",
  round: "east",
  ...more,
});

/** Half a flush and a dragon pung: 4 faan under hkos. */
export const HAND = hand("123m 456m 789m 33z [777z]", "3z", { bonus: "1f" });

export const net = (east, south, west, north) => ({ east, south, west, north });

/** The points of each pattern, for a win or for a complete hand below the minimum. */
export function pointsOf(aHand, ruleset: Ruleset) {
  const result = score(aHand, ruleset);
  const scored = result.valid ? result : result.score;
  if (!scored) throw new Error(`The hand was refused: ${result.reason.message}`);
  return Object.fromEntries(scored.patterns.map(({ id, points }) => [id, points]));
}

export function thrownBy(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(ScoringError);
    return error;
  }
  throw new Error("Nothing was thrown.");
}

export const throughJson = (value) => JSON.parse(JSON.stringify(value));

/** Every object inside a value, itself included. */
export function objectsIn(value) {
  return typeof value === "object" && value !== null ? [value, ...Object.values(value).flatMap(objectsIn)] : [];
}
