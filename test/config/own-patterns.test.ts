import { expect, test } from "vitest";
import { hkos, riichi, singapore, zungJung } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { compare, describeRuleset, score, scorePatterns } from "../../src/index.js";
import { HAND, hand, pointsOf, thrownBy } from "../support/helpers.js";

const withOwn = (row, ruleset = hkos) => withHouseRules(ruleset, { add: [{ id: "own", value: 1, ...row }] });
const KONG = hand("123m 333p 33z [7777z] [999s]", "3z");
const FOURS = hand("111123m 33z [7777z] [999s]", "3z");
const RUN = hand("33z [111m] [222m] [333m] [777s]", "3z");

test.each([
  [{ winningTile: "wind" }, HAND, 1],
  [{ winningTile: "dragon" }, HAND, undefined],
  [{ groups: { kind: ["chow", "pair"] } }, HAND, 4],
  [{ groups: { kind: ["pair", "kong"] } }, KONG, 2],
  [{ groups: { kind: ["pair", "pung"] } }, KONG, 4],
  [{ groups: { size: { min: 3 } } }, KONG, 4],
  [{ spread: { min: 2 } }, FOURS, 1],
  [{ spread: { max: 4 } }, FOURS, 2],
  [{ linked: { kind: "pung" }, by: "run", size: { min: 2 } }, RUN, 1],
  [{ linked: { kind: "pung" }, by: "run", size: { min: 2, max: 2 } }, RUN, undefined],
])("%j counts its hits", (each, aHand, points) => expect(pointsOf(aHand, withOwn({ each })).own).toBe(points));

test("a joker is the winning tile that it stands for", () => {
  const table = withOwn({ when: { winningTile: "3z" } }, withHouseRules(singapore, { variants: ["fei"] }));
  expect(pointsOf(hand("123456789m 3z J [777z]", "J", { from: "wall" }), table).own).toBe(1);
});

test("an announced pattern scores only when the hand lists it, and its condition holds", () => {
  const table = withOwn({ announced: true, when: "self-drawn" });
  const points = [{ from: "wall" }, { announced: ["own"] }, { from: "wall", announced: ["own"] }].map(
    (more) => pointsOf({ ...HAND, ...more }, table).own,
  );
  expect(points).toEqual([undefined, undefined, 1]);
  const { patterns, fields } = describeRuleset(table);
  expect([patterns.at(-1), fields]).toMatchObject([
    { announced: true, automatic: false },
    expect.arrayContaining(["announced"]),
  ]);
  const ticked = scorePatterns({ patterns: ["half-flush"], seat: "south", from: "wall", round: "east" }, table);
  expect(ticked.patterns.map(({ id }) => id)).not.toContain("own");
});

test("an id that is no announced pattern is refused, but compare passes over it", () => {
  const announced = { ...HAND, announced: ["half-flush"] };
  expect(score(announced, hkos).reason).toMatchObject({ code: "bad-input", field: "announced" });
  expect(compare(announced, [hkos])[0].result.total).toBe(4);
});

test("any number of kinds may be extracted, and only the class extracted and the indicators see them", () => {
  const table = withHouseRules(riichi, {
    tiles: { bonus: "dragon" },
    add: [{ id: "own", value: 1, each: { tiles: "extracted" } }],
  });
  const aHand = hand("234m 234567p 678s 22s", "2m", { bonus: "5555z 666z 77z", indicators: "6z" });
  expect(pointsOf(aHand, table)).toEqual({ pinfu: 1, "all-simples": 1, dora: 2, own: 9 });
  expect(score({ ...aHand, indicators: "", bonus: "55555z" }, table).reason).toMatchObject({
    code: "too-many-copies",
    tile: "5z",
  });
  expect(score({ ...aHand, bonus: "1z" }, table).reason.code).toBe("tile-not-in-set");
});

test.each(["discarderPaysAll", "halfLiability", "partialLiability", "sharedLiability"])(
  "par cannot go with %s",
  (key) => {
    expect(thrownBy(() => withHouseRules(zungJung, { payments: { [key]: true } })).message).toContain("par cannot");
  },
);
