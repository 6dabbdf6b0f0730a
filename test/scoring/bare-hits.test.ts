import { expect, test } from "vitest";
import { hkos } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { hand, pointsOf } from "../support/helpers.js";

test("replacesWithin takes a pattern of the same sets, but not one that no set earned", () => {
  const rules = withHouseRules(hkos, {
    add: [
      { id: "last-of-all", value: 2, when: "last-tile" },
      { id: "end-pung", value: 1, each: { groups: { kind: "pung", of: "terminal" } } },
      {
        id: "nines",
        value: 4,
        when: { groups: { kind: "pung", of: "9s" } },
        replacesWithin: ["last-of-all", "end-pung"],
      },
    ],
  });
  const points = pointsOf(hand("234m 567p 345s 44p [999s]", "2m", { from: "wall", events: ["last-tile"] }), rules);
  expect(points).toMatchObject({ nines: 4, "last-of-all": 2 });
  expect(points).not.toHaveProperty("end-pung");
});
