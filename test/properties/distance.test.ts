// `TIMES=100` tries a hundred times as many hands.

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { american, chineseOfficial, hkos, rulesets, singapore, taiwaneseClub } from "../../rulesets/index.js";
import { defineCard, defineRuleset, withHouseRules } from "../../src/config/index.js";
import { closest, distance, readings, score, toIndex, waits } from "../../src/index.js";
import { SEEDED } from "../support/arbitraries.js";
import { without } from "../support/naive.js";
import { slowClosest, slowDistance } from "../support/slow-distance.js";
import { listWall, unfinishedHands, written } from "../support/unfinished-hands.js";

const TIMES = Number(process.env.TIMES ?? 1);
const check = (hands, numRuns, holds) => fc.assert(fc.property(hands, holds), { ...SEEDED, numRuns: numRuns * TIMES });

function table(id, handSize, tiles, shapes = {}) {
  const patterns = [{ id: "win", value: 1 }, ...Object.keys(shapes).map((shape) => ({ id: shape, shape, value: 1 }))];
  const payments = { rate: { base: 0, perPoint: 1 }, shares: { discarder: 1, others: 1, selfDraw: 1 } };
  return defineRuleset({ format: 1, id, unit: "points", handSize, tiles, shapes, patterns, payments });
}

const JOKERS = { jokers: 4, bonus: "spare-joker" };
const SHAPES_OF_EIGHT = {
  pairs: { kind: "pairs" },
  "pungs-and-a-pair": { kind: "pairs", pungs: 2, melds: true },
  "winds-and-a-set": { kind: "singles", singles: [{ of: "wind" }], sets: 1, melds: true },
  spaced: { kind: "singles", pair: false, singles: [{ of: ["suited", "dragon"], count: 8, apart: 4 }] },
  knitted: { kind: "knitted", groups: ["159a"] },
};
const SHAPES_OF_ELEVEN = {
  pairs: { kind: "pairs", pungs: 1, fourAlike: true, melds: true },
  "two-sets": { kind: "singles", singles: [{ of: "dragon", lettered: ["19a"], count: 4 }], sets: 2, melds: true },
  twice: { kind: "knitted", groups: ["135a", "135a"] },
};
const SHAPES_OF_FOURTEEN = {
  ...chineseOfficial.shapes,
  "two-pungs": { kind: "pairs", pungs: 2, melds: true },
};

const SMALL_CARD = defineCard(`
11111a 2222a 33333a (any run) X40
111a 111a 111a 11b DDDb (any like) X30
FF FFF NNNNNN EEE X35
11a 1111a 2222b 22b FF X25
FF 11a 22a 33a NEWS 00 C50
111a 222a 333a 444a 55a C30
`);

const HOUSE_TABLES = [
  withHouseRules(singapore, { variants: ["fei", "instant-limit-hands"] }),
  withHouseRules(hkos, { patterns: { "seven-pairs": true } }),
  table("five-tiles", 5, {}),
  table("five-tiles-with-jokers", 5, JOKERS, { mixed: { kind: "pairs", pungs: 1 } }),
  table("eight-tiles", 8, {}, SHAPES_OF_EIGHT),
  table("eight-tiles-with-gaps", 8, { ...JOKERS, without: "5m 3p 4z" }, SHAPES_OF_EIGHT),
  table("eleven-tiles", 11, { without: "2345678m" }, SHAPES_OF_ELEVEN),
  table("eleven-tiles-with-jokers", 11, { jokers: 2 }, SHAPES_OF_ELEVEN),
  table(
    "few-kinds",
    14,
    { jokers: 3, without: ["characters", "bamboo", "56789p 34567z"] },
    { pairs: hkos.shapes["seven-pairs"], fours: { kind: "pairs", fourAlike: true } },
  ),
  table("knits-with-a-joker", 14, { jokers: 1 }, SHAPES_OF_FOURTEEN),
  table("seventeen-tiles-with-jokers", 17, { jokers: 2 }, taiwaneseClub.shapes),
  SMALL_CARD,
];

const tilesOf = (helps) => helps.map(({ tile }) => tile);
const countLive = ({ helps }) => helps.reduce((sum, { live }) => sum + live, 0);
const selfDrawn = (hand) => ({
  ...written(hand),
  winningTile: hand.loose[0],
  seat: "south",
  from: "wall",
  round: "east",
});
const named = (list) => list.map((ruleset) => [ruleset.id, ruleset]);

describe.each(named([...rulesets, ...HOUSE_TABLES]))("under %s", { timeout: 30_000 * TIMES }, (_, ruleset) => {
  const { handSize } = ruleset;
  const short = unfinishedHands(ruleset, [handSize - 1]);
  const full = unfinishedHands(ruleset, [handSize]);

  test("away and helps are those of a slow search", () => {
    check(unfinishedHands(ruleset, [handSize - 1, handSize - 1, handSize]), 20, (hand) => {
      const { away, helps, discards } = distance(written(hand), ruleset, { visible: hand.visible });
      const slow = slowDistance(hand, ruleset);
      const unseen = without(listWall(ruleset, hand), hand.visible);
      const expected = slow.helps.map((tile) => ({ tile, live: unseen.filter((id) => id === tile).length }));
      expect({ away, helps }).toEqual({ away: slow.away, helps: discards ? [] : expected });
    });
  });

  test("away is 0 exactly when a shape is complete", () => {
    check(full, 50, (hand) => {
      const result = score(selfDrawn(hand), ruleset);
      const scored = result.valid ? result : result.score;
      const isComplete = readings(selfDrawn(hand), ruleset).some(
        ({ reading }) => ruleset.shapes?.[reading.shape]?.kind !== "any",
      );
      expect(scored ? "not-a-winning-hand" : result.reason.code).toBe("not-a-winning-hand");
      expect(distance(written(hand), ruleset).away === 0).toBe(isComplete);
    });
  });

  test("away is 1 exactly when there are waits, and then they are the helps", () => {
    check(short, 50, (hand) => {
      const options = { visible: hand.visible };
      const { away, helps } = distance(written(hand), ruleset, options);
      const found = waits({ ...written(hand), seat: "south" }, ruleset, options);
      expect(away === 1 ? helps : []).toEqual(found.map(({ tile, live }) => ({ tile, live })));
      expect(away === 1).toBe(found.length > 0);
    });
  });

  test("a helping tile lowers away by exactly one, and no other tile changes it", () => {
    check(short, 5, (hand) => {
      const { away, helps } = distance(written(hand), ruleset);
      for (const tile of new Set(listWall(ruleset, hand))) {
        const after = distance(written({ ...hand, loose: [...hand.loose, tile] }), ruleset);
        expect([tile, after.away]).toEqual([tile, tilesOf(helps).includes(tile) ? away - 1 : away]);
      }
    });
  });

  test("each discard is the hand that is left, with that tile visible, and the best comes first", () => {
    check(full, 10, (hand) => {
      const expected = [...new Set(hand.loose)].map((tile) => {
        const left = written({ ...hand, loose: without(hand.loose, [tile]) });
        return { tile, ...distance(left, ruleset, { visible: [...hand.visible, tile] }) };
      });
      expected.sort((a, b) => a.away - b.away || countLive(b) - countLive(a) || toIndex(a.tile) - toIndex(b.tile));
      expect(distance(written(hand), ruleset, { visible: hand.visible }).discards).toEqual(expected);
    });
  });
});

describe.each(named([american, SMALL_CARD]))("closest under %s", { timeout: 30_000 * TIMES }, (_, card) => {
  const hands = unfinishedHands(card, [1, 4, 8, 12, 13, 13, 14, 14]);
  const inOrder = (tiles) => tiles.toSorted((a, b) => toIndex(a) - toIndex(b));

  test("the lines and their order are those of a slow search, whatever the limit and the order typed", () => {
    check(hands, 30, (hand) => {
      const { visible } = hand;
      const found = closest(written(hand), card, { visible, limit: 1000 });
      expect(found.map(({ line, value, away }) => ({ line, value, away }))).toEqual(slowClosest(hand, card, visible));
      const reversed = { ...hand, loose: hand.loose.toReversed(), melds: hand.melds.toReversed() };
      expect(closest(written(reversed), card, { visible })).toEqual(found.slice(0, 10));
      for (const { groups, keep, lacks } of found.slice(0, 10)) {
        expect(groups.map((group) => group.held.length + group.lacks.length)).toEqual(
          groups.map(({ tiles }) => tiles.length),
        );
        expect([inOrder(groups.flatMap(({ held }) => held)), inOrder(groups.flatMap((group) => group.lacks))]).toEqual([
          keep,
          lacks,
        ]);
        expect(groups.filter(({ exposed }) => exposed)).toHaveLength(hand.melds.length);
      }
    });
  });

  test("keep is held, and with lacks it is a winning hand of that line", () => {
    check(hands, 50, (hand) => {
      for (const { line, away, keep, lacks } of closest(written(hand), card, { visible: hand.visible })) {
        expect([keep, lacks, away]).toEqual([inOrder(keep), inOrder(lacks), lacks.length]);
        const concealed = without(keep, hand.melds.flat());
        expect(without(hand.loose, concealed)).toBeDefined();
        const won = readings(selfDrawn({ ...hand, loose: [...lacks, ...concealed] }), card);
        expect(won.map(({ patterns }) => patterns[0].id)).toContain(line);
      }
    });
  });
});
