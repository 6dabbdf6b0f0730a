import fc from "fast-check";
import { expect, test } from "vitest";
import { rulesets } from "../../rulesets/index.js";
import { defineRuleset, withHouseRules } from "../../src/config/index.js";
import { ScoringError } from "../../src/index.js";

const FLAT = { base: 1, perPoint: 1 };
const KONG = { amount: 1, each: { groups: { kind: "kong" } } };
const MINE = { id: "mine", value: 1, when: "self-drawn" };

/** Variants that house rules can leave with nothing to fit. */
const FRAGILE = [
  { id: "adds", patch: { add: [MINE] } },
  { id: "doubles", patch: { payout: { start: 1, doublesAfter: 0 } } },
  { id: "dear-kong", patch: { payments: { instant: { kong: { amount: 9 } } } } },
  { id: "a-is-b", patch: { conditions: { a: "b" } } },
];

const some = (keys) => fc.record(keys, { requiredKeys: [] });

function houseRulesFor({ patterns, variants }) {
  const id = fc.constantFrom(...patterns.map((pattern) => pattern.id));
  return some({
    variants: fc.subarray(
      variants.map((variant) => variant.id),
      { maxLength: 2 },
    ),
    cap: fc.constantFrom(null, 1, 10, 40),
    stake: fc.constantFrom(1, 1000, 2 ** 30),
    patterns: fc.dictionary(id, fc.constantFrom(true, false, 0, 7, { alone: true }), { maxKeys: 2 }),
    add: fc.constantFrom([MINE], [{ ...MINE, value: 2 }], []),
    conditions: fc.constantFrom({ b: "a" }, { a: "dealer-wins" }),
    payments: some({
      shares: fc.constantFrom(
        { discarder: FLAT, others: FLAT, selfDraw: FLAT },
        { discarder: 1, others: 0, selfDraw: 1 },
      ),
      instant: fc.constantFrom(null, { kong: null }, { kong: KONG }),
      liability: fc.constantFrom(null, { dragons: null }),
      falseWin: fc.constantFrom(null, { amount: 3 }),
    }),
  });
}

test.each(rulesets.map((each) => [each.id, each]))(
  "what withHouseRules makes of %s opens again, and can be configured again",
  (_, builtIn) => {
    const base = defineRuleset({
      ...builtIn,
      conditions: { ...builtIn.conditions, a: "self-drawn", b: "self-drawn" },
      payments: { ...builtIn.payments, instant: { kong: KONG } },
      variants: [...(builtIn.variants ?? []), ...FRAGILE],
    });
    let opened = 0;
    const reopens = (steps) => {
      let ruleset = base;
      for (const house of steps) {
        try {
          ruleset = withHouseRules(ruleset, house);
        } catch (error) {
          if (error instanceof ScoringError) continue;
          throw error;
        }
        const stored = defineRuleset(JSON.stringify(ruleset));
        expect(stored).toEqual(ruleset);
        expect(withHouseRules(stored, {})).toEqual(ruleset);
        opened++;
      }
    };
    fc.assert(fc.property(fc.array(houseRulesFor(base), { minLength: 2, maxLength: 3 }), reopens), {
      seed: 1,
      numRuns: 12,
    });
    expect(opened).toBeGreaterThan(5);
  },
  30_000,
);

test("a variant that adds a pattern can be chosen again", () => {
  const once = withHouseRules(defineRuleset({ ...rulesets[0], variants: FRAGILE.slice(0, 1) }), { variants: ["adds"] });
  expect(withHouseRules(JSON.parse(JSON.stringify(once)), { variants: ["adds"] })).toEqual(once);
});
