import type { StandardSchemaV1 } from "@standard-schema/spec";
import { expectTypeOf, test } from "vitest";
import { american, hkos, rulesets, singapore, taiwaneseClub } from "../../rulesets/index.js";
import { defineCard, type handSchema, withHouseRules } from "../../src/config/index.js";
import { type Hand, type Ruleset, score } from "../../src/index.js";

test("a built-in's pattern ids and variants are known to the compiler", () => {
  expectTypeOf(withHouseRules(hkos, { variants: ["half-spicy"], patterns: { "seven-pairs": false } })).toEqualTypeOf(
    hkos,
  );
  expectTypeOf(withHouseRules(taiwaneseClub, { patterns: { chicken: false } })).toExtend<Ruleset>();
  expectTypeOf(withHouseRules(american, { patterns: { "Runs #7": 40 } })).toExtend<Ruleset>();
  // @ts-expect-error a misspelt pattern
  withHouseRules(hkos, { patterns: { "seven-pair": false } });
  // @ts-expect-error a misspelt variant
  withHouseRules(hkos, { variants: ["half-spicey"] });
  // @ts-expect-error another ruleset's variant
  withHouseRules(singapore, { variants: ["half-spicy"] });
  // @ts-expect-error a line that the card lacks
  withHouseRules(american, { patterns: { "Addition #6": 40 } });
  // @ts-expect-error an unknown key
  withHouseRules(hkos, { minimun: 1 });
});

test("an added pattern's id joins them", () => {
  const ours = withHouseRules(hkos, { add: [{ id: "mine", value: 1, when: { tiles: "wind", is: 0 } }] });
  expectTypeOf(withHouseRules(ours, { patterns: { mine: 2, "all-pungs": 4 } })).toExtend<Ruleset>();
  // @ts-expect-error a misspelt pattern
  withHouseRules(ours, { patterns: { mien: 2 } });
});

test("a ruleset that is known only at run time takes any id", () => {
  expectTypeOf(withHouseRules(rulesets[0], { variants: ["any"], patterns: { any: 1 } })).toExtend<Ruleset>();
  expectTypeOf(withHouseRules(defineCard(""), { patterns: { "Runs #1": 1 } })).toExtend<Ruleset>();
});

test("a result narrows on valid", () => {
  const result = score({ tiles: "", winningTile: "", from: "wall", seat: "east" }, hkos);
  if (result.valid) expectTypeOf(result.net.east).toBeNumber();
  else expectTypeOf(result.reason.message).toBeString();
  expectTypeOf<StandardSchemaV1.InferOutput<typeof handSchema>>().toEqualTypeOf<Hand>();
});
