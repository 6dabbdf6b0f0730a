import fc from "fast-check";
import { expect, test } from "vitest";
import { chineseOfficial } from "../../rulesets/index.js";
import { defineRuleset, withHouseRules } from "../../src/config/index.js";
import { score } from "../../src/index.js";
import { SEEDED } from "../support/arbitraries.js";
import { PLAYING_TILES, randomDeal, seeded, toHand } from "../support/random-hands.js";
import { breakdownOf, sumOf } from "./naive.js";
import { legalSelections, linkHits } from "./naive-links.js";

const LINKS = chineseOfficial.patterns.filter(({ pool }) => pool);
/** Few kinds, so that the sets have many links. */
const POOLS = [/[1-4]m/, /[1-3][mps]/, /[147][mp]|5s/, /[147]m|5m/, /[1357]p/, /[25][mps]/, /[23][mp]/].map((kinds) =>
  PLAYING_TILES.filter((tile) => kinds.test(tile)),
);

function onlyLinks(handSize, links) {
  const patterns = links.map(({ replaces, example, ...link }) => link);
  return defineRuleset({
    format: 1,
    id: "links",
    unit: "points",
    handSize,
    patterns,
    payments: chineseOfficial.payments,
  });
}

test.each([
  [4, LINKS],
  [
    5,
    LINKS.filter(({ each }) => each.steps?.length < 4).map((link) => ({
      ...link,
      each: { ...link.each, distinct: true },
    })),
  ],
])("the links of %i sets that score are a best legal subset, whatever their values", (sets, links) => {
  const values = fc.oneof(
    fc.constant(links.map(({ value }) => value)),
    ...[3, 40].map((max) =>
      fc.array(fc.integer({ min: 1, max }), { minLength: links.length, maxLength: links.length }),
    ),
  );
  let contested = 0;
  const property = fc.property(fc.integer(), values, (seed, points) => {
    const random = seeded(seed);
    const ruleset = onlyLinks(
      3 * sets + 2,
      links.map((link, place) => ({ ...link, value: points[place] })),
    );
    const table = Object.fromEntries(links.map(({ id }, place) => [id, { points: points[place] }]));
    for (const pool of POOLS) {
      // With every set melded there is one reading.
      const deal = randomDeal(random, { sets, melds: sets, pool });
      const groups = deal.melds.map(({ tiles }) => ({ kind: tiles[0] === tiles[1] ? "pung" : "chow", tiles }));
      const hits = linkHits([...groups, { kind: "pair", tiles: deal.concealed }]).filter(({ id }) => table[id]);
      const legal = legalSelections(hits).map((selection) =>
        breakdownOf(
          selection.map(({ id }) => id),
          table,
        ),
      );
      const { total, patterns } = score(toHand(deal), ruleset);
      expect(total).toBe(Math.max(...legal.map(sumOf)));
      expect(legal).toContainEqual(Object.fromEntries(patterns.map(({ id, points }) => [id, points])));
      if (legal.length < 2 ** hits.length) contested++;
    }
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
  expect(contested).toBeGreaterThan(100);
});

test("a greedy choice would lose: three small links can be worth more than a large one and a small one", () => {
  const ours = withHouseRules(chineseOfficial, {
    patterns: { "pure-straight": 5, "short-straight": 4, "two-terminal-chows": 4 },
  });
  const { patterns } = score({ tiles: "123456789m 44z [123p]", winningTile: "1m", from: "west", seat: "south" }, ours);
  expect(Object.fromEntries(patterns.map(({ id, points }) => [id, points]))).toEqual({
    "mixed-double-chow": 1,
    "short-straight": 4,
    "two-terminal-chows": 4,
    "one-voided-suit": 1,
  });
});

test("a pooled pattern may choose among combos, but only among combos, and not among too many", () => {
  const combo = { combo: { kind: "chow" }, steps: [0, 1] };
  const adding = (any) => () =>
    withHouseRules(chineseOfficial, { add: [{ id: "ours", value: 1, pool: "links", each: { any } }] });
  expect(adding([combo, { ...combo, steps: [0, 2] }])).not.toThrow();
  expect(adding([combo, { groups: { kind: "pair" } }])).toThrow("A pattern in a pool links sets");
  expect(adding(Array(40).fill(combo))).toThrow("more combos in pools");
});
