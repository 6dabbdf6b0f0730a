import { expectTypeOf, test } from "vitest";
import { american, type HongKongPattern, hkos, rulesets, singapore } from "../../rulesets/index.js";
import { defineRuleset, withHouseRules } from "../../src/config/index.js";
import {
  type Code,
  type Comparison,
  compare,
  describeRuleset,
  type Hand,
  type HouseRules,
  type Reason,
  type Result,
  type Ruleset,
  readings,
  score,
  TILES,
  type Tile,
  type Validation,
  validateWin,
  type Wait,
  type Why,
  waits,
} from "../../src/index.js";

declare const hand: Hand;
declare const text: string;
declare const stored: Result;

test("checking the code makes its details sure", () => {
  const result = score(hand, hkos);
  if (result.valid) return;
  expectTypeOf(result.reason.need).toEqualTypeOf<number | undefined>();
  expectTypeOf(result.reason.code).toEqualTypeOf<Code>();
  if (result.reason.code === "below-minimum") expectTypeOf(result.reason.need).toEqualTypeOf<number>();
  const { reason } = result;
  switch (reason.code) {
    case "wrong-tile-count":
      return expectTypeOf(reason.have).toEqualTypeOf<number>();
    case "bad-notation":
      return expectTypeOf(reason.position).toEqualTypeOf<number>();
    case "bad-meld":
      return expectTypeOf(reason.meld).toEqualTypeOf<string>();
    case "too-many-copies":
      return expectTypeOf(reason.tile).toEqualTypeOf<Tile>();
    default:
      return expectTypeOf(reason.nearest).toEqualTypeOf<string | undefined>();
  }
});

test("the results inside other answers narrow too", () => {
  const all = [validateWin(hand, hkos).result, waits(hand, hkos)[0].onDiscard, compare(hand, rulesets)[0].result];
  for (const result of all) if (!result.valid) expectTypeOf(result.reason).toEqualTypeOf<Reason>();
});

test("a stored result narrows as a fresh one does, and its why is one of its code's", () => {
  if (stored.valid) return;
  expectTypeOf(stored.reason.have).toEqualTypeOf<number | undefined>();
  expectTypeOf<"empty-seat">().toExtend<Why>();
  expectTypeOf<"empty-chair">().not.toExtend<Why>();
  if (stored.reason.code === "tile-locked")
    expectTypeOf(stored.reason.why).toEqualTypeOf<"winning-tile" | "any-wait" | undefined>();
});

test("the results of all rulesets fit one variable", () => {
  const results = [score(hand, hkos)];
  results.push(stored, score(hand, singapore));
  expectTypeOf(results).toExtend<Result[]>();
  [validateWin(hand, hkos)].push({} as Validation, validateWin(hand, singapore));
  waits(hand, hkos).push({} as Wait);
  compare(hand, rulesets).push({} as Comparison);
  readings(hand, hkos).push(...readings(hand, singapore));
  expectTypeOf(score).toExtend<(hand: Hand, ruleset: Ruleset) => Result>();
  expectTypeOf<(hand: Hand, ruleset: Ruleset) => Result>().toExtend<typeof score>();
});

test("a result offers its ruleset's pattern ids, and takes any text", () => {
  const result = score(hand, hkos);
  if (!result.valid) return;
  const ids = result.patterns.map(({ id }) => id);
  expectTypeOf<Extract<(typeof ids)[number], HongKongPattern>>().toEqualTypeOf<HongKongPattern>();
  expectTypeOf(ids.includes(text) || ids[0] === "our-own").toBeBoolean();
  expectTypeOf(score(hand, text ? hkos : singapore)).toExtend<Result>();
});

test("ids from describeRuleset go back into withHouseRules", () => {
  const { variants, patterns } = describeRuleset(hkos);
  const ours = withHouseRules(hkos, {
    variants: variants.map(({ id }) => id),
    patterns: Object.fromEntries(patterns.map(({ id, on }) => [id, on])),
  });
  expectTypeOf(ours).toEqualTypeOf(hkos);
  withHouseRules(hkos, { variants: [variants[0].id], patterns: { [patterns[0].id]: false } });
  withHouseRules(hkos, {} as HouseRules);
  const apply = <Pattern extends string, Variant extends string>(
    ruleset: Ruleset<Pattern, Variant>,
    house: HouseRules<Pattern, Variant>,
  ) => withHouseRules(ruleset, house);
  expectTypeOf(apply(hkos, {})).toExtend<Ruleset>();
});

test("a ruleset's type has the ids of its variants", () => {
  const idsOf = <Id extends string>({ variants = [] }: Ruleset<string, Id>): Id[] => variants.map(({ id }) => id);
  expectTypeOf(idsOf(american)).toEqualTypeOf<"three-players"[]>();
  const { patterns, payments } = hkos;
  const own = defineRuleset({
    format: 1,
    id: "own",
    unit: "faan",
    handSize: 14,
    patterns,
    payments,
    variants: [{ id: "mine", patch: {} }],
  });
  expectTypeOf(idsOf(own)).toEqualTypeOf<"mine"[]>();
});

test("Tile is the union of TILES", () => {
  expectTypeOf(TILES).toEqualTypeOf<readonly Tile[]>();
  expectTypeOf<"7z" | "J">().toExtend<Tile>();
  expectTypeOf<"8z">().not.toExtend<Tile>();
});

test("a valid verdict has a win, and results give tiles", () => {
  const verdict = validateWin(hand, hkos, { patterns: { "dragon-pung": 2 } });
  if (verdict.valid) expectTypeOf(verdict.result.reading.groups[0].tiles).toEqualTypeOf<Tile[]>();
  expectTypeOf(waits(hand, hkos)[0].tile).toEqualTypeOf<Tile>();
});
