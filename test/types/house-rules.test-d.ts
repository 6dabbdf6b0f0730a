import type { StandardSchemaV1 } from "@standard-schema/spec";
import { expectTypeOf, test } from "vitest";
import { american, hkos, rulesets, singapore, taiwaneseClub } from "../../rulesets/index.js";
import {
  defineCard,
  defineRuleset,
  type handSchema,
  type houseRulesSchema,
  type rulesetSchema,
  withHouseRules,
} from "../../src/config/index.js";
import { flag, object, oneOf, optional, type Schema, whole } from "../../src/config/schema-parts.js";
import { type Hand, type HouseRules, type Ruleset, score } from "../../src/index.js";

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

test("the Standard Schemas take the types that they give", () => {
  expectTypeOf<StandardSchemaV1.InferInput<typeof handSchema>>().toEqualTypeOf<Hand>();
  expectTypeOf<StandardSchemaV1.InferInput<typeof houseRulesSchema>>().toEqualTypeOf<HouseRules>();
  expectTypeOf<StandardSchemaV1.InferInput<typeof rulesetSchema>>().toEqualTypeOf<Ruleset>();
  expectTypeOf<typeof handSchema>().toExtend<StandardSchemaV1<unknown, Hand>>();
});

test("defineRuleset takes data of any type", () => {
  const open = <Data>(data: Data) => defineRuleset(data);
  expectTypeOf(open("" as unknown)).toEqualTypeOf<Ruleset>();
  expectTypeOf(defineRuleset("" as unknown)).toEqualTypeOf<Ruleset>();
  expectTypeOf(defineRuleset({ format: 2, junk: true })).toEqualTypeOf<Ruleset>();
  expectTypeOf(defineRuleset(hkos)).toEqualTypeOf(hkos);
});

test("payments take null only where it removes something", () => {
  withHouseRules(hkos, {
    payments: { falseWin: null, liability: { a: null }, instant: { b: { amount: 3 }, c: null } },
  });
  // @ts-expect-error a ruleset needs its shares
  withHouseRules(hkos, { payments: { shares: null } });
  // @ts-expect-error only an instant payment can be changed in part
  withHouseRules(hkos, { payments: { liability: { a: { shown: 2 } } } });
});

test("a schema that differs from its type does not compile", () => {
  type Toy = { size: number; open?: boolean };
  object<Toy>({ size: whole(), open: optional(flag()) });
  // @ts-expect-error a key is forgotten
  object<Toy>({ size: whole() });
  // @ts-expect-error a key may be left out
  object<Toy>({ size: whole(), open: flag() });
  // @ts-expect-error a key may not be left out
  object<Toy>({ size: optional(whole()), open: optional(flag()) });
  // @ts-expect-error a choice is forgotten
  oneOf(["a"]) satisfies Schema<"a" | "b">;
  // @ts-expect-error a choice too many
  oneOf(["a", "b"]) satisfies Schema<"a">;
});
