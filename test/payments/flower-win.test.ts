import { expect, test } from "vitest";
import { hkos } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { score } from "../../src/index.js";
import { hand } from "../support/helpers.js";

const rules = withHouseRules(hkos, { patterns: { "eight-flowers": true } });
const MELDS = "[777z@west] [555z@north] [666z@west]";

test("the feeder of the third dragon answers for a hand of sets, but not for a win by flowers", () => {
  expect(score(hand(`456s 22m ${MELDS}`, "2m", { from: "wall" }), rules).liable).toBe("west");
  const { valid, liable, net } = score(hand(`47s 25m ${MELDS}`, "3f", { from: "wall", bonus: "1245678f" }), rules);
  expect({ valid, liable }).toEqual({ valid: true, liable: undefined });
  expect(net.east).toBeLessThan(0);
  expect([net.west, net.north]).toEqual([net.east, net.east]);
});
