import { expect, test } from "vitest";
import { EVENTS, fromIndex, TILES, toIndex, WINDS } from "../../src/index.js";

test("TILES has every kind at its index", () => {
  expect(TILES.map(toIndex)).toEqual([...TILES.keys()]);
  expect(() => fromIndex(TILES.length)).toThrow(/index/);
});

test("the lists are frozen", () => {
  expect(WINDS).toEqual(["east", "south", "west", "north"]);
  expect([WINDS, EVENTS, TILES].map(Object.isFrozen)).toEqual([true, true, true]);
});
