import { expect, test } from "vitest";
import { hkos, rulesets, taiwaneseClassic } from "../../rulesets/index.js";
import { gameSchema, withHouseRules } from "../../src/config/index.js";
import { score, scorePatterns } from "../../src/index.js";
import { hand, thrownBy } from "../support/helpers.js";

const patterns = (count, make) => Array.from({ length: count }, (_, at) => ({ id: `p${at}`, value: 1, ...make(at) }));
const link = (steps) => ({ combo: { kind: "chow" }, steps, distinct: true });
const FOUR_JOKERS = { jokers: 4 };
const WON = { seat: "south", from: "wall", round: "east" };

test.each(rulesets.filter(({ card }) => !card))("$id has room for four jokers and 40 simple patterns", (ruleset) => {
  const add = patterns(40, () => ({ value: 0, when: { groups: { kind: "pung" }, is: 3 } }));
  expect(withHouseRules(ruleset, { tiles: FOUR_JOKERS, add }).patterns).toHaveLength(ruleset.patterns.length + 40);
});

test("of fifty patterns on the same links, a pool takes the four best that join five chows", () => {
  const add = patterns(50, (at) => ({ value: at + 1, pool: "links", each: link([0, 0]) }));
  const rules = withHouseRules(taiwaneseClassic, { tiles: FOUR_JOKERS, add });
  const { patterns: scored } = score(hand("123m 123m 123p 123p 123s 99s", "9s"), rules);
  // No set is in two hits of one pattern, so five sets give each at most two.
  expect(scored.filter(({ id }) => /^p\d/.test(id))).toMatchObject([
    { id: "p48", points: 2 * 49 },
    { id: "p49", points: 2 * 50 },
  ]);
});

test.each([
  ["patterns with jokers", { tiles: FOUR_JOKERS, add: patterns(300, () => ({ each: { groups: {} } })) }],
  ["long combos", { add: patterns(500, () => ({ each: link([0, 0, 1, 1, 2]) })) }],
  [
    "a shape that takes any tile",
    {
      tiles: FOUR_JOKERS,
      shapes: { loose: { kind: "singles", pair: false, singles: [{ of: ["suited", "honour"], count: 17 }] } },
      add: patterns(20, (at) => (at === 0 ? { shape: "loose" } : { each: { groups: {} } })),
    },
  ],
])("too much work is refused: %s", (_, house) => {
  expect(thrownBy(() => withHouseRules(taiwaneseClassic, house)).message).toContain("more work than the limit");
});

test("what the circumstances decide is added, however many ticks there are to reason about", () => {
  const add = patterns(1000, (at) => ({ value: 0, when: { any: [{ fact: "dealer-streak", is: at }, "self-drawn"] } }));
  const ticks = add.slice(0, 199).map(({ id }) => id);
  const result = scorePatterns({ ...WON, patterns: ["half-flush", ...ticks] }, withHouseRules(hkos, { add }));
  expect(result.patterns.map(({ id }) => id)).toContain("self-draw");
}, 30_000);

test("a game of too many entries is refused before any is read", () => {
  const entries = Array(100_001).fill({ type: "draw" });
  Object.defineProperty(entries, 0, { get: () => expect.unreachable() });
  expect(gameSchema["~standard"].validate({ players: ["A", "B"], entries }).issues).toEqual([
    { path: ["entries"], message: "There are more entries than the limit of 100,000." },
  ]);
});
