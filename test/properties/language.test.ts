import fc from "fast-check";
import { expect, test } from "vitest";
import { rulesets, singapore, taiwaneseClub } from "../../rulesets/index.js";
import { rulesOf } from "../../src/compile/rules-of.js";
import { mostUncapped } from "../../src/config/ceiling.js";
import { withHouseRules } from "../../src/config/index.js";
import { checkHand } from "../../src/hand/check.js";
import { GuardList } from "../../src/hand/features/guard.js";
import { readHand } from "../../src/hand/read.js";
import { instantPayments, readings } from "../../src/index.js";
import { makeCompiler } from "../../src/language/conditions.js";
import { tallyReadings } from "../../src/scoring/road/rank.js";
import { BitWord } from "../../src/tiles/bits.js";
import { TILE_CLASSES } from "../../src/tiles/tile-kinds.js";
import { completeHands, SEEDED } from "../support/arbitraries.js";
import { net } from "../support/helpers.js";
import { seeded, WINDS } from "../support/random-hands.js";

const oneKind = fc.constantFrom(...Object.keys(TILE_CLASSES), "5m", "7z", "1z", "1f", "J", "H");
const kinds = fc.oneof(oneKind, fc.array(oneKind, { minLength: 1, maxLength: 3 }));
const kind = fc.constantFrom("chow", "pung", "kong", "pair", "single");
const filter = fc.oneof(
  fc.record({ kind }),
  fc.record(
    { kind: fc.uniqueArray(kind, { minLength: 1 }), size: fc.record({ min: fc.integer({ min: 1, max: 4 }) }) },
    { requiredKeys: ["kind"] },
  ),
  fc.record({ kind, of: kinds }),
  fc.record({ kind, of: kinds, claimed: fc.boolean(), concealed: fc.boolean() }, { requiredKeys: [] }),
);
const count = fc.oneof(fc.nat(6), fc.record({ min: fc.nat(4) }), fc.record({ max: fc.nat(4) }));
const { condition } = fc.letrec((tie) => ({
  bare: fc.oneof(
    { maxDepth: 3 },
    fc.record({ groups: filter }),
    fc.record({ tiles: kinds }),
    fc.record({ only: kinds }),
    fc.record({ winningTile: kinds }),
    fc.record({
      linked: filter,
      by: fc.constantFrom("run", "copies", "suits"),
      size: fc.constantFrom({ min: 2 }, { max: 2 }),
    }),
    fc.record({ contains: fc.constantFrom("123m", "77z", "1f", "J") }),
    fc.record({ fact: fc.constantFrom("suits", "melds", "waits", "tiles-played") }),
    fc.record({ chowWait: fc.constantFrom("two-sided", "edge", "middle") }),
    fc.record({ spread: fc.integer({ min: 1, max: 4 }) }),
    fc.record({ combo: filter, steps: fc.constantFrom([0, 0], [0, 1], [0, 1, 2]) }),
    fc.record({ linked: filter, by: fc.constantFrom("run", "copies", "suits"), size: fc.integer({ min: 1, max: 3 }) }),
    fc.record({ not: tie("condition") }),
    fc.record({ all: fc.array(tie("condition"), { minLength: 1, maxLength: 2 }) }),
    fc.record({ any: fc.array(tie("condition"), { minLength: 1, maxLength: 2 }) }),
  ),
  condition: fc.oneof(
    fc.constantFrom("self-drawn", "dealer-wins", "last-tile", "open-wait"),
    tie("bare"),
    fc.tuple(tie("bare"), count).map(([bare, is]) => ({ ...bare, is })),
  ),
}));

test.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))(
  "under %s, a guard never stops a reading that meets its condition, and no test passes its most hits",
  (_, ruleset) => {
    const rules = rulesOf(ruleset);
    const scope = makeCompiler({}, { ...rules, handSize: ruleset.handSize });
    const samples = fc
      .sample(completeHands(ruleset), { ...SEEDED, numRuns: 100 })
      .map((hand) => tallyReadings(checkHand(readHand(hand), rules.setup), rules)[0].reading);
    const property = fc.property(condition, fc.constantFrom("whether", "places", "count"), (each, need) => {
      // A card refuses the tests of waits.
      fc.pre(!(ruleset.card && /wait/i.test(JSON.stringify(each))));
      const { hits, guard, mostHits } = scope.compile(each, need);
      return samples.every(
        (reading) =>
          hits(reading).length === 0 ||
          (new GuardList([guard]).nextAdmitting(reading, 0) === 0 && hits(reading).length <= mostHits),
      );
    });
    fc.assert(property, { ...SEEDED, numRuns: 1500 });
  },
);

test.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))(
  "under %s, no hand passes the bound that protects payments",
  (_, ruleset) => {
    const allOn = withHouseRules(ruleset, {
      patterns: Object.fromEntries(ruleset.patterns.map(({ id }) => [id, true])),
    });
    const bound = mostUncapped(rulesOf(allOn));
    fc.assert(
      fc.property(completeHands(allOn), (hand) => readings(hand, allOn).every(({ uncapped }) => uncapped <= bound)),
      SEEDED,
    );
  },
);

test.each([
  ["singapore", withHouseRules(singapore, { variants: ["dealt-pairs-double", "double-instant"] }), "1234a"],
  ["taiwanese-club", taiwaneseClub, ""],
])("under %s, instant payments taken step by step add up to the whole", (_, ruleset, animals) => {
  const gains = [..."12345678"]
    .map((digit) => `${digit}f`)
    .concat(
      [...animals.slice(0, -1)].map((digit) => `${digit}a`),
      "[1111m]",
      "(2222p)",
      "[333s+3s]",
    );
  const property = fc.property(fc.integer(), fc.constantFrom(...WINDS), (seed, seat) => {
    const order = seeded(seed).shuffle(gains);
    const holdingAt = (step) => ({
      seat,
      tiles: order.slice(0, step),
      dealt: order.slice(0, 6).filter((gain) => gain.length === 2),
    });
    const paid = net(0, 0, 0, 0);
    for (let step = 1; step <= order.length; step++) {
      const { net: change } = instantPayments(holdingAt(step), ruleset, { before: holdingAt(step - 1) });
      for (const wind of WINDS) paid[wind] += change[wind];
    }
    expect(paid).toEqual(instantPayments(holdingAt(order.length), ruleset).net);
    expect(paid[seat]).toBeGreaterThan(0);
  });
  fc.assert(property, { ...SEEDED, numRuns: 50 });
});

test("a word of bits that is full refuses to hand out another, so no module that takes too many can load", () => {
  const word = new BitWord();
  expect([word.take(30), word.take()]).toEqual([2 ** 30 - 1, 2 ** 30]);
  expect(() => word.take()).toThrow("full");
});
