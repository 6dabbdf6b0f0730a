import fc from "fast-check";
import { expect, test } from "vitest";
import { hkos } from "../../rulesets/index.js";
import { compileSupply } from "../../src/compile/setup.js";
import { decompose } from "../../src/index.js";
import { searchNaturalSplits } from "../../src/shapes/splits.js";
import { compileStandard } from "../../src/shapes/standard.js";
import { findWaits } from "../../src/shapes/waits.js";
import { noCounts } from "../../src/tiles/counts.js";
import { SEEDED } from "../support/arbitraries.js";
import { naiveSplits, writeSplit } from "../support/naive.js";
import { PLAYING_TILES, randomDeal, seeded } from "../support/random-hands.js";

/** The counts of every hand of one suit with this many tiles. */
function oneSuitHands(size) {
  const words = (ranks, left) =>
    ranks === 0
      ? left === 0
        ? [0]
        : []
      : [0, 1, 2, 3, 4]
          .filter((count) => count <= left && left - count <= 4 * (ranks - 1))
          .flatMap((count) => words(ranks - 1, left - count).map((word) => word * 8 + count));
  return words(9, size).map((word) => noCounts().with(0, word));
}

test.each([
  [2, 9, 9],
  [5, 135, 135],
  [8, 996, 1008],
  [11, 4475, 4676],
  [14, 13259, 14738],
  [17, 26414, 32518],
])("%i tiles of one suit make %i complete hands with %i splits", (size, hands, splits) => {
  const counts = oneSuitHands(size).map((hand) => {
    let found = 0;
    searchNaturalSplits(hand, () => void found++);
    return found;
  });
  expect([counts.filter(Boolean).length, counts.reduce((sum, count) => sum + count)]).toEqual([hands, splits]);
});

test.each([
  [13, [53530, 14067, 14493, 6739, 2948, 1335, 392, 79, 16, 1]],
  [16, [80700, 26751, 25893, 14765, 8023, 4135, 1681, 532, 94, 11]],
])("%i tiles of one suit, by their number of waits", (size, expected) => {
  const supply = compileSupply(hkos);
  const rules = { shapes: [compileStandard({ id: "standard", handSize: size + 1, supply })], supply };
  const found = Array(10).fill(0);
  for (const counts of oneSuitHands(size))
    found[findWaits({ concealed: counts, all: counts, taken: counts }, rules).length]++;
  expect(found).toEqual(expected);
});

test("decompose finds the same splits as a naive enumerator", () => {
  const pools = [/./, /m/, /[1-5]p|z/, /[789]m|[123]p/, /[789]s|[123]z/].map((kinds) =>
    PLAYING_TILES.filter((tile) => kinds.test(tile)),
  );
  const property = fc.property(
    fc.integer(),
    fc.nat(5),
    fc.constantFrom(...pools),
    fc.boolean(),
    (seed, sets, pool, spoil) => {
      const random = seeded(seed);
      const { concealed } = randomDeal(random, { sets, pool });
      const tiles = spoil ? concealed.with(0, random.pick(pool)) : concealed;
      fc.pre(tiles.filter((tile) => tile === tiles[0]).length <= 4);
      expect(
        decompose(tiles)
          .map((groups) => writeSplit(groups.map((group) => group.tiles)))
          .sort(),
      ).toEqual(naiveSplits(tiles));
    },
  );
  fc.assert(property, { ...SEEDED, numRuns: 1500 });
});
