import { describe, expect, test } from "vitest";
import { rulesets } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { outcomeOf } from "./outcome.js";
import { loadTable, readCases } from "./table.js";

for (const ruleset of rulesets) {
  const table = await loadTable(ruleset.id).catch((error) => error);

  describe(ruleset.id, () => {
    if (table instanceof Error) return test("has a table", () => Promise.reject(table));
    const cases = readCases(table, ruleset);
    const configured = new Map([["{}", ruleset]]);
    const configure = (house) => {
      const key = JSON.stringify(house);
      if (!configured.has(key)) configured.set(key, withHouseRules(ruleset, house));
      return configured.get(key);
    };

    for (const aCase of cases) {
      test(`${aCase.heading}: ${aCase.text}`, () =>
        expect(outcomeOf(aCase, () => configure(aCase.house))).toEqual(aCase.expected));
    }

    test("some case scores each row, and some case plays each variant", () => {
      const seen = cases.flatMap(({ expected, house }) => [
        ...Object.keys(expected.patterns ?? {}),
        ...(house.variants ?? []),
      ]);
      const ids = [...ruleset.patterns, ...(ruleset.variants ?? [])].map(({ id }) => id);
      expect(ids.filter((id) => !seen.includes(id))).toEqual([]);
    });
  });
}
