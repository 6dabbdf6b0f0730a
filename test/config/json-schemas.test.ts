import Ajv from "ajv";
import { expect, test } from "vitest";
import { makeJsonSchemas, toJsonSchemas } from "../../docs/tools/json-schemas.js";
import { rulesets } from "../../rulesets/index.js";
import { flag, object } from "../../src/config/schema-parts.js";
import { objectsIn } from "../support/helpers.js";

const schemas = makeJsonSchemas();

test.each(Object.keys(schemas))("every key of the %s schema has a description", (name) => {
  const keys = objectsIn(schemas[name]).flatMap(({ properties = {} }) => Object.entries(properties));
  expect(keys.length).toBeGreaterThan(name === "game" ? 60 : 100);
  expect([...new Set(keys.filter(([, { description }]) => !description).map(([key]) => key))]).toEqual([]);
});

test("a key that several members of a union have is described as its own member does", () => {
  const [pairs, singles] = schemas.ruleset.properties.shapes.additionalProperties.anyOf;
  expect([pairs, singles].map(({ properties }) => properties.melds.description)).toEqual([
    "Its pungs may be melds.",
    "Its sets may be melds.",
  ]);
});

test("a key with no comment stops the schemas from being made", () => {
  expect(() => toJsonSchemas([object({ bare: flag() }), "{ bare: boolean }"])).toThrow(/a comment.*\.bare$/s);
});

test("the schemas take every built-in, and null where it removes something", () => {
  const [isRuleset, isHouseRules] = [schemas.ruleset, schemas["house-rules"]].map((each) => new Ajv().compile(each));
  for (const ruleset of rulesets) expect(isRuleset(ruleset)).toBe(true);
  const payments = { falseWin: null, liability: { dragons: null }, instant: { kong: { amount: 3, dealt: null } } };
  expect(isHouseRules({ cap: null, payments })).toBe(true);
  expect(isRuleset({ ...rulesets[0], variants: [{ id: "v", patch: { payments } }] })).toBe(true);
  expect(isHouseRules({ payments: { shares: null } })).toBe(false);
  expect(isHouseRules({ add: [{ id: "x", value: 1, when: { all: [{ tyles: "wind" }] } }] })).toBe(false);
}, 30_000);
