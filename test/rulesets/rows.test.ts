import { describe, expect, test } from "vitest";
import { rulesets } from "../../rulesets/index.js";
import { withHouseRules } from "../../src/config/index.js";
import { sharedParts } from "../mutants/shared-parts.js";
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

    const { same, changed } = sharedParts(ruleset, table);
    if (table.shares)
      test(`all else is as in ${table.shares.with}`, () => expect(changed).toEqual(table.shares.except));

    test("some case scores each row, and some case plays each variant", () => {
      const seen = cases.flatMap(({ expected, house }) => [
        ...Object.keys(expected.patterns ?? {}),
        ...(house.variants ?? []),
      ]);
      const ids = ["patterns", "variants"].flatMap((key) =>
        (ruleset[key] ?? []).map(({ id }) => id).filter((id) => !same.includes(`${key}/${id}`)),
      );
      expect(ids.filter((id) => !seen.includes(id))).toEqual([]);
    });
  });
}
