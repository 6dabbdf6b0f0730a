import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { hkos, riichi } from "../../rulesets/index.js";
import { defineRuleset, withHouseRules } from "../../src/config/index.js";
import { describeRuleset } from "../../src/index.js";
import { throughJson, thrownBy } from "../support/helpers.js";

const choose = (ruleset, ...variants) => withHouseRules(ruleset, { variants });
const chosenIn = (ruleset) => describeRuleset(ruleset).variants.flatMap(({ id, chosen }) => (chosen ? [id] : []));
const PRESETS = riichi.variants.filter(({ includes }) => includes);

test.each(PRESETS.flatMap((first) => PRESETS.map((second) => [first.id, second.id, first, second])))(
  "%s and then %s is the second alone, or is refused",
  (firstId, secondId, first, second) => {
    const { chosen: _, ...unrecorded } = choose(riichi, firstId);
    for (const table of [choose(riichi, firstId), unrecorded]) {
      if (first.includes.every((id) => second.includes.includes(id)))
        expect(choose(table, secondId)).toEqual(choose(riichi, secondId));
      else expect(thrownBy(() => choose(table, secondId)).message).toContain(`already plays "${firstId}"`);
    }
  },
);

test("the chosen variants are those that were named and are not replaced", () => {
  expect(chosenIn(hkos)).toEqual([]);
  expect(chosenIn(riichi)).toEqual([]);
  expect(chosenIn(choose(riichi, "m-league"))).toEqual(["m-league"]);
  const ours = withHouseRules(choose(hkos, "half-spicy", "discarder-pays-all"), { stake: 2 });
  expect(chosenIn(defineRuleset(throughJson(ours))).sort()).toEqual(["discarder-pays-all", "half-spicy"]);
  expect(chosenIn(choose(ours, "full-spicy")).sort()).toEqual(["discarder-pays-all", "full-spicy"]);
});

test("a ruleset that was stored with no record still shows its preset", () => {
  const stored = defineRuleset(readFileSync("test/compatibility/stored/0.2.0/rulesets/riichi-m-league.json", "utf8"));
  expect(chosenIn(stored)).toEqual(["m-league"]);
});

test.each([
  ["mahjong-soul", "m-league"],
  ["three-winners", "m-league"],
])("a fault names %s and %s, once, and nothing inside them", (...variants) => {
  const { issues } = thrownBy(() => choose(riichi, ...variants));
  expect(issues.map(({ message }) => message.match(/"[^"]+"/g).sort())).toEqual([
    variants.map((id) => `"${id}"`).sort(),
  ]);
});
