import { expect, test } from "vitest";
import { EVENT_NAMES } from "../../src/hand/events.js";
import { EVENTS, fromIndex, TILES, toIndex, WINDS } from "../../src/index.js";

test("TILES has every kind at its index", () => {
  expect(TILES.map(toIndex)).toEqual([...TILES.keys()]);
  expect(() => fromIndex(TILES.length)).toThrow(/index/);
});

test("EVENTS has every event that a hand may name", () => {
  expect(EVENTS).toEqual(EVENT_NAMES);
});

test("the lists are frozen", () => {
  expect(WINDS).toEqual(["east", "south", "west", "north"]);
  expect([WINDS, EVENTS, TILES].map(Object.isFrozen)).toEqual([true, true, true]);
});
