import Majiang from "@kobalab/majiang-core";
import fc from "fast-check";
import { expect, test } from "vitest";
import { riichi, rulesets } from "../../rulesets/index.js";
import { claims, describeRuleset, parseHand, score } from "../../src/index.js";
import { completeHands, SEEDED, takeApart } from "../support/arbitraries.js";
import { without } from "../support/naive.js";
import { PLAYING_TILES, seeded, WINDS } from "../support/random-hands.js";

test.each(rulesets.map((ruleset) => [ruleset.id, ruleset]))(
  "under %s, win is whether score accepts the hand",
  (_, ruleset) => {
    const kinds = Object.keys(describeRuleset(ruleset).tiles).filter((tile) => /[mpsz]/.test(tile));
    const seen = new Set();
    const property = fc.property(completeHands(ruleset), fc.integer(), ({ winningTile, from, ...hand }, seed) => {
      const random = seeded(seed);
      const { loose, melds } = takeApart(hand);
      const isFlower = winningTile.endsWith("f");
      const short = [...(isFlower ? loose : without(loose, [winningTile])), ...melds];
      const tile = isFlower || random.chance(0.6) ? winningTile : random.pick(kinds);
      const more = random.chance(0.1) && { locked: tile };
      const result = score({ ...hand, ...more, tiles: [...short, tile], winningTile: tile, from }, ruleset);
      fc.pre(result.reason?.code !== "too-many-copies");
      expect(claims({ ...hand, ...more, tiles: short }, ruleset, { tile, from }).win).toBe(result.valid);
      seen.add(result.valid);
    });
    fc.assert(property, SEEDED);
    expect(seen.size).toBe(2);
  },
);

test("the melds are those of majiang-core", () => {
  const wall = PLAYING_TILES.filter((tile) => /p|1z/.test(tile)).flatMap((tile) => [
    tile === "5p" ? "0p" : tile,
    tile,
    tile,
    tile,
  ]);
  const suitFirst = ([digit, suit]) => suit + digit;
  const written = (melds) => melds.map(({ tiles }) => tiles.join("")).sort();
  let found = 0;
  for (let seed = 0; seed < 500; seed++) {
    const random = seeded(seed);
    const [tile, ...tiles] = random.shuffle(wall).slice(0, 14);
    const theirs = new Majiang.Shoupai(tiles.map(suitFirst));
    const after = random.below(4);
    const offer = suitFirst(tile) + " +=-"[after].trim();
    const listed =
      after === 0
        ? theirs.zimo(offer).get_gang_mianzi()
        : [...theirs.get_chi_mianzi(offer, false), ...theirs.get_peng_mianzi(offer), ...theirs.get_gang_mianzi(offer)];
    const expected = listed.flatMap((meld) => parseHand(`z7,${meld}`, { dialect: "suit-first", seat: "east" }).melds);
    const { melds } = claims({ tiles, seat: "east", round: "east" }, riichi, {
      tile,
      from: after === 0 ? "wall" : WINDS[after],
    });
    expect(written(melds)).toEqual(written(expected));
    found += melds.length;
  }
  expect(found).toBeGreaterThan(300);
});
