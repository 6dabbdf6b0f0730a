// The files in format-1/ stand for what users have stored. They are never edited: every release must open them.

import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hkos } from "../../rulesets/index.js";
import { defineCard, defineRuleset, withHouseRules } from "../../src/config/index.js";
import { falseWin, instantPayments, score, waits } from "../../src/index.js";
import { HAND, hand, net, pointsOf, thrownBy } from "../support/helpers.js";

const stored = (name) => readFileSync(new URL(`format-1/${name}`, import.meta.url), "utf8");
const garden = defineRuleset(stored("garden.json"));

test("an invented game that uses no built-in is scored, paid and configured", () => {
  expect(score(hand("12345699p", "1p"), garden)).toMatchObject({ unit: "seeds", total: 8, net: net(0, 100, -100, 0) });
  expect(pointsOf(hand("1155p 99s 77z", "1p"), garden)).toEqual({ hedge: 4 });
  expect(pointsOf(hand("55566677z", "5z"), garden)).toEqual({ greenhouse: 12 });
  expect(score(hand("123p 55599s", "1p", { bonus: "12a" }), garden).reason).toMatchObject({
    code: "below-minimum",
    have: 1,
  });
  expect(score(hand("123m 55599s", "9s"), garden).reason.code).toBe("tile-not-in-set");
  expect(
    score(hand("1155p 99s 77z", "1p"), withHouseRules(garden, { variants: ["no-hedges"] })).reason.message,
  ).toContain("Hedge is not played");
  expect(waits({ tiles: "2345699p", seat: "east" }, garden).map(({ tile }) => tile)).toEqual(["1p", "4p", "7p"]);
  expect(instantPayments({ seat: "east", bonus: "1a" }, garden).net.east).toBe(9);
  expect(falseWin({ seat: "east", from: "wall" }, garden).net.east).toBe(-21);
});

test("stored house rules and a stored card", () => {
  expect(score(HAND, withHouseRules(hkos, JSON.parse(stored("house.json")))).net).toEqual(net(0, 3200, -3200, 0));
  expect(pointsOf(hand("222m 55m 99p FFF [8888p]", "5m"), defineCard(stored("club.card")))).toEqual({
    "Others #1": 25,
  });
});

test("a ruleset's faults are all listed, those in its variants too", () => {
  const faulty = JSON.parse(stored("garden.json"));
  Object.assign(faulty, { format: 2, handSize: 11 });
  faulty.patterns.push({ id: "bed", value: 1 }, { id: "pond", value: 1, shape: "hedges" });
  faulty.variants[0].patch.patterns.hedges = true;
  expect(
    thrownBy(() => defineRuleset(faulty))
      .issues.map(({ path }) => path)
      .sort(),
  ).toEqual(["format", "patterns[6].id", "patterns[7].shape", "shapes.hedge", "variants[0].patch.patterns.hedges"]);
});

test.each(["format", "id", "unit", "handSize", "patterns", "payments"])("a ruleset with no %s is told so", (key) => {
  const { issues } = thrownBy(() => defineRuleset({ ...garden, [key]: undefined }));
  expect(issues[0]).toEqual({ path: key, message: expect.stringContaining("missing") });
});

test("JSON text may have a byte-order mark, but not a key twice", () => {
  expect(defineRuleset(`\ufeff${stored("garden.json")}`)).toEqual(garden);
  expect(
    thrownBy(() => defineRuleset(stored("garden.json").replace('"cap": 12', '"cap": 12, "cap": 13'))).message,
  ).toContain("twice");
});
